"""What the page asks about a text, a phrase in it, or a pair. The only way from the page to the core."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from random import Random
from threading import RLock
from typing import Any

import msgspec

from monogen.api import checker_for
from monogen.assertions import asserted_claims
from monogen.ccg import Node, RawText
from monogen.checker import Checker
from monogen.lexicon import SentenceWords
from monogen.lexicon.entries.offence import is_offensive
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.words import with_senses
from monogen.natlog import Link, conclusion
from monogen.polarity import Operators
from monogen.polarity.marked import MarkedSentence
from monogen.readers.prose.layout import blocks
from monogen.render.explain import why
from monogen.rewrite import Options, Outcome, Rewriter
from monogen.serve import obstacles
from monogen.serve.shelf import StoredProof
from monogen.settings import Settings
from monogen.system.errors import MonogenError

MAX_TEXT_CHARACTERS = 4000
_KINDS_SHOWN = 12
_OPTIONS = Options(claims=True)

Json = dict[str, Any]


class Workbench:
    """Answers one request at a time: the parser and the lexicon keep caches that threads cannot share."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = RLock()
        self._analysed = lru_cache(maxsize=256)(self._analyse)

    def warm_up(self) -> None:
        """Loads the parser, and the tokeniser that it keeps for unusual words, so that no keystroke waits."""
        self.mark("No café (in Zürich) sold 2.5kg/day, e.g. at 3:15. It closed.")

    def mark(self, text: str) -> list[MarkedSentence]:
        """Each sentence of the text, as it is written."""
        with self._lock:
            return self._analysed(_checked(text), False, False)

    def typed(self, text: str, *, senses: bool = False) -> list[MarkedSentence]:
        """The same with a last full stop, which in a file tells a sentence from a line that was cut off."""
        with self._lock:
            return self._analysed(_checked(text), senses, True)

    def sentence(self, text: str, number: int, *, senses: bool = False) -> MarkedSentence:
        sentences = self.typed(text, senses=senses)
        if not 0 <= number < len(sentences):
            raise MonogenError("the text has no such sentence: choose one on the page")
        return sentences[number]

    def yields(self, text: str) -> list[Json]:
        """For each sentence, its claims, and the pairs that it offers or else why there are none."""
        with self._lock:
            return [
                self._yield(marked)
                | {"claims": msgspec.to_builtins(asserted_claims(marked.sentence, self._settings))}
                for marked in self.typed(text)
            ]

    def phrase(self, marked: MarkedSentence, start: int, end: int) -> Json:
        """The sense of ``tokens[start:end]``, its own edits, and what stands in the way of others."""
        nodes = [node for node in _nodes(marked) if (node.start, node.end) == (start, end)]
        if not nodes:
            raise MonogenError("those words are not a phrase of this sentence: choose one in the tree")
        mark = marked.marks[start] if end - start == 1 else marked.mark_of(nodes[0])
        with self._lock:
            links = self._rewriter.links_of(marked, start, end)
            edits = _edits(links)
            obstacle = None if edits else self._obstacle_at(marked, range(start, end), links)
            sense = _sense(marked, start) if end - start == 1 else None
        return {
            "text": marked.sentence.text_of(nodes[0]),
            "sentence": marked.text,
            "category": nodes[-1].category.text,
            "polarity": str(mark.polarity),
            "why": why(marked, mark),
            "sense": sense,
            "edits": edits,
            "obstacle": msgspec.to_builtins(obstacle),
        }

    def prove(self, premise: str, hypothesis: str) -> StoredProof:
        with self._lock:
            verdict = self._checker.label(_checked(premise), _checked(hypothesis))
        return msgspec.json.decode(msgspec.json.encode(verdict.to_dict()), type=StoredProof)

    def _yield(self, marked: MarkedSentence) -> Json:
        def count_pairs(operators: Operators) -> int:
            rewriter = Rewriter(_OPTIONS, operators, self._settings.vocabulary)
            return len(_pairs(rewriter.rewrite(marked.sentence, Random(f"0 {marked.text}"))))

        outcome = self._rewriter.rewrite(marked, Random(f"0 {marked.text}"))
        if outcome.groups:
            return {"pairs": _pairs(outcome), "obstacle": None}
        if objection := self._rewriter.objection_to(marked):
            obstacle = obstacles.to_sentence(objection)
        else:
            obstacle = obstacles.to_pairs(marked, outcome.objections, self._settings.operators, count_pairs)
        return {"pairs": [], "obstacle": msgspec.to_builtins(obstacle)}

    def _obstacle_at(self, marked: MarkedSentence, span: range, links: list[Link]) -> obstacles.Obstacle:
        if objection := self._rewriter.objection_to(marked):
            return obstacles.to_sentence(objection)
        met = [link.objection for link in links if link.objection]
        return obstacles.to_edits(marked, span, met, self._settings.operators)

    def _analyse(self, text: str, senses: bool, with_stops: bool) -> list[MarkedSentence]:
        texts = [
            RawText(
                str(block.line),
                block.text + "." * (with_stops and block.text[-1:].isalnum()),
                is_paragraph=True,
                is_fragment=block.is_fragment,
            )
            for block in blocks(enumerate(text.splitlines(), 1))
        ]
        sentences = self._settings.parse(texts)
        return [self._settings.polarize(with_senses(one) if senses else one) for one in sentences]

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(_OPTIONS, self._settings.operators, self._settings.vocabulary)

    @cached_property
    def _checker(self) -> Checker:
        return checker_for(self._settings)


def _checked(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise MonogenError(f"that is more than {MAX_TEXT_CHARACTERS:,} characters: give a paragraph at most")
    if not text.strip():
        raise MonogenError("there is no sentence: type one")
    return text.strip()


def _nodes(marked: MarkedSentence) -> Iterable[Node]:
    return marked.sentence.derivation.walk() if marked.sentence.derivation else ()


def _sense(marked: MarkedSentence, index: int) -> Json | None:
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


def _pairs(outcome: Outcome) -> list[Json]:
    edits = (edit for group in outcome.groups for edit in group.edits)
    pairs = (pair for edit in edits for pair in ([edit] if edit.claim else [edit, edit.swapped()]))
    return [
        {"premise": premise, "hypothesis": hypothesis, "label": label}
        for (premise, hypothesis), label in {(pair.text, pair.result): pair.label for pair in pairs}.items()
    ]


def _edits(links: Iterable[Link]) -> list[Json]:
    return [
        {
            "kind": str(link.kind),
            "relation": str(link.relation),
            "result": result,
            "entailed": conclusion([link]) == "entailment",
        }
        for result, link in {link.after.text: link for link in links if not link.objection}.items()
    ]
