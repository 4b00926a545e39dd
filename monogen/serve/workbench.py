"""What the page asks about a sentence, a phrase in it, or a pair."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from threading import RLock
from typing import Any

from monogen.checker import Checker
from monogen.errors import MonogenError
from monogen.lexicon import SentenceWords
from monogen.lexicon.offence import is_offensive
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.words import with_senses
from monogen.parsing import parse
from monogen.polarity import Polarity, load_operators, polarize
from monogen.polarity.marked import MarkedSentence
from monogen.render import html
from monogen.render.explain import why
from monogen.rewrite import Edit, Rewriter

MAX_TEXT_CHARACTERS = 4000
_KINDS_SHOWN = 12


class Workbench:
    """Answers one request at a time: the parser and the lexicon keep caches that threads cannot share."""

    def __init__(
        self, operators: Path | None = None, parser: str = "builtin", model: Path | None = None
    ) -> None:
        self._operators = load_operators(operators)
        self._parser, self._model = parser, model
        self._lock = RLock()
        self._analysed = lru_cache(maxsize=256)(self._analyse)

    def warm_up(self) -> None:
        """Loads the parser, and the tokeniser that it keeps for unusual words, so that no keystroke waits."""
        self.mark("No café (in Zürich) sold 2.5kg/day, e.g. at 3:15.")

    def mark(self, text: str, *, senses: bool = False) -> MarkedSentence:
        with self._lock:
            return self._analysed(_checked(text), senses)

    def phrase(self, text: str, start: int, end: int) -> dict[str, Any]:
        """The sense of ``tokens[start:end]``, and the sentences that edits of it give."""
        marked = self.mark(text)
        derivation = marked.sentence.derivation
        nodes = (
            [node for node in derivation.walk() if (node.start, node.end) == (start, end)]
            if derivation
            else []
        )
        if not nodes:
            raise MonogenError("those words are not a phrase of this sentence: choose one in the tree")
        mark = marked.marks[start] if end - start == 1 else marked.mark_of(nodes[0])
        with self._lock:
            edits = self._rewriter.edits_at(marked, start, end)
            sense = _sense(marked, start) if end - start == 1 else None
        return {
            "text": marked.sentence.text_of(nodes[0]),
            "category": nodes[-1].category.text,
            "polarity": str(mark.polarity),
            "why": why(marked, mark),
            "sense": sense,
            "general": [_edit(edit) for edit in edits if _effect(edit, start, end) is Polarity.UP],
            "specific": [_edit(edit) for edit in edits if _effect(edit, start, end) is Polarity.DOWN],
        }

    def proof(self, premise: str, hypothesis: str) -> dict[str, Any]:
        sentences = [html.record(self.mark(text)) for text in (premise, hypothesis)]
        with self._lock:
            verdict = self._checker.label(_checked(premise), _checked(hypothesis))
        return verdict.to_dict() | {"sentences": sentences}

    def _analyse(self, text: str, senses: bool) -> MarkedSentence:
        sentence = next(parse([text], parser=self._parser, model=self._model))
        return polarize(with_senses(sentence) if senses else sentence, self._operators)

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(operators=self._operators)

    @cached_property
    def _checker(self) -> Checker:
        return Checker(self._operators, self._parser, self._model)


def _checked(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise MonogenError(f"that is more than {MAX_TEXT_CHARACTERS:,} characters: type one sentence")
    if not text.strip():
        raise MonogenError("there is no sentence: type one")
    return text.strip()


def _sense(marked: MarkedSentence, index: int) -> dict[str, Any] | None:
    if (choice := SentenceWords(marked.sentence).sense(index)) is None:
        return None
    wordnet = load_wordnet()
    synset = wordnet.synset(choice.sense)

    def words(senses: Iterable[str]) -> list[str]:
        kinds = (wordnet.synset(sense).words[0] for sense in senses)
        return [word for word in kinds if not is_offensive(word)][:_KINDS_SHOWN]

    return {
        "name": choice.sense,
        "gloss": synset.gloss,
        "above": words(synset.hypernyms),
        "below": words(synset.hyponyms),
    }


def _effect(edit: Edit, start: int, end: int) -> Polarity:
    """Up if the edit makes the whole phrase more general: "every poodle" is more general than "every dog"."""
    effect = Polarity.UP if edit.kind.generalises else Polarity.DOWN
    for step in edit.mark.steps:
        if start <= step.token < end:
            effect = effect.then(step.effect)
    return effect


def _edit(edit: Edit) -> dict[str, Any]:
    return {"text": edit.result, "kind": str(edit.kind), "entailed": edit.entails}
