"""The entries of resources/rewrite/twins.yaml."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from monogen.ccg import Node, parse_category
from monogen.ccg.chart import derive
from monogen.errors import MonogenError
from monogen.lexicon.inflection import indefinite_article, lemmatize
from monogen.polarity.marks import Polarity
from monogen.rewrite.english import ENGLISH, load_resource
from monogen.rewrite.kinds import TwinKind
from monogen.rewrite.twins.graft import Branch, Piece, Word

_TABLE = load_resource("twins.yaml")
NUMBERS: list[str] = _TABLE["numbers"]
PEOPLE: list[str] = _TABLE["people"]

# A pattern that is less than a sentence is derived inside one.
_CONTEXTS = {TwinKind.DETERMINER: ([], ["{vp}"]), TwinKind.VERB: (["I"], [])}
_SLOTS = ("{noun}", "{vp}", "{base}", "{gerund}", "{clause}")
_REPLACING = (TwinKind.DETERMINER, TwinKind.SUBJECT, TwinKind.RESTRICTOR)
_CLITICS = ("'", "n't", ",")


@dataclass(frozen=True, eq=False)
class Move:
    """One way to change a sentence's operators."""

    kind: TwinKind
    pattern: str = ""
    negator: str = ""  # put beside the finite verb; a negation without one takes the source's away
    number: str = ""  # of the noun or subject that it brings; empty to keep the source's
    noun: Polarity = Polarity.UP
    scope: Polarity = Polarity.UP
    licenses: bool = False  # turns "some" into "any" in its scope
    needs: frozenset[str] = field(default_factory=frozenset)
    unless: frozenset[str] = field(default_factory=frozenset)
    gives: frozenset[str] = field(default_factory=frozenset)
    weight: float = 1.0

    @cached_property
    def words(self) -> list[Word]:
        return [_read_word(item) for item in self.pattern.split()]

    @cached_property
    def slot(self) -> str:
        """What stands for the source's words."""
        return next(word.text for word in self.words if word.text in _SLOTS)

    @cached_property
    def determiner(self) -> str:
        return " ".join(word.text for word in self.words[:-1]).replace("{number}", "#")

    @cached_property
    def growth(self) -> tuple[int, int]:
        """About how many words it puts before the source's words, and after them."""
        if not self.pattern:
            return (2 if self.negator == "not" else 1 if self.negator else -2), 0
        slot = [word.text for word in self.words].index(self.slot)
        before, after = (
            sum(len(word.text.split()) for word in words)
            for words in (self.words[:slot], self.words[slot + 1 :])
        )
        if self.negator:  # it stands after a subject, and before an object
            before, after = (before, after + 2) if "in_subject" in self.needs else (before + 2, after)
        return before - (self.kind in _REPLACING), after

    def fits(self, features: frozenset[str]) -> bool:
        return self.needs <= features and self.unless.isdisjoint(features)

    def fill(self, slots: Mapping[str, Piece]) -> Piece:
        tree, words = self._skeleton

        def piece(node: Node) -> Piece:
            if node.children:
                return Branch(node.category, tuple(map(piece, node.children)))
            return slots.get(words[node.start].text, words[node.start])

        return piece(tree)

    @cached_property
    def _skeleton(self) -> tuple[Node, list[Word]]:
        before, after = _CONTEXTS.get(self.kind, ([], []))
        words = [*map(_read_word, before), *self.words, *map(_read_word, after)]
        span = (len(before), len(words) - len(after))
        root = derive([word.category for word in words], [word.text for word in words], keep=[span])
        for node in root.walk() if root else ():
            if (node.start, node.end) == span:
                return node, words
        raise MonogenError(f"twins.yaml: {self.pattern!r} has no derivation. Check its words' categories.")


def _read_word(item: str) -> Word:
    spelled, _, like = item.partition("|")
    category, text = parse_category(_TABLE["categories"][like or spelled]), spelled.replace("~", " ")
    auxiliary = ENGLISH.auxiliaries.get(text)
    is_verb = category.name == "s" and category.feature in ("dcl", "b") and category.slash
    lemma = auxiliary.lemma if auxiliary else lemmatize(text, "v") if is_verb else text.lower()
    return Word(text, category, "not" if text == "n't" else lemma, is_clitic=text.startswith(_CLITICS))


def _read_move(kind: TwinKind, shared: dict[str, Any], entry: dict[str, Any]) -> Move:
    features = {
        key: frozenset(f"{shared.get(key, '')} {entry.get(key, '')}".split())
        for key in ("needs", "unless", "gives")
    }
    effects: dict[str, Polarity] = {key: Polarity(entry[key]) for key in ("noun", "scope") if key in entry}
    fields: dict[str, Any] = {**entry, **features, **effects}
    return Move(kind, **fields)


@cache
def moves_of(kind: TwinKind) -> tuple[Move, ...]:
    return tuple(_read_move(kind, _TABLE[kind], entry) for entry in _TABLE[kind]["moves"])


@cache
def features_read(kind: TwinKind) -> frozenset[str]:
    return frozenset(feature for move in moves_of(kind) for feature in move.needs | move.unless)


@cache
def stand_ins() -> tuple[Move, ...]:
    entry = _TABLE["stand_ins"]
    patterns = (f"{indefinite_article(noun)}|determiner {noun}|n {{vp}}" for noun in entry["nouns"])
    return tuple(
        _read_move(TwinKind.SUBJECT, entry, {"pattern": pattern, "number": "singular"})
        for pattern in patterns
    )


def share_of(kind: TwinKind) -> float:
    return float(_TABLE[kind]["share"])
