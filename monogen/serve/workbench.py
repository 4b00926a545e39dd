"""What the page asks about a text, a phrase in it, or a pair. The only way from the page to the core."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from random import Random
from threading import RLock
from typing import Any

import msgspec

from monogen.api import checker_for
from monogen.ccg import Node, RawText
from monogen.checker import Checker
from monogen.errors import MonogenError
from monogen.lexicon import SentenceWords
from monogen.lexicon.offence import is_offensive
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.words import with_senses
from monogen.polarity import Polarity
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark
from monogen.render.explain import why, word_behind
from monogen.rewrite import Edit, Rewriter
from monogen.rewrite.surface import tidy
from monogen.serve.shelf import StoredProof
from monogen.settings import Settings
from monogen.text.layout import blocks

MAX_TEXT_CHARACTERS = 4000
_KINDS_SHOWN = 12
_SKIPS = {
    "not declarative": "it is a question, a command or a fragment, and so claims nothing",
    "too long": "it has more than 40 tokens",
    "quotation, aside or odd analysis": "its quotation marks, brackets or analysis make an edit unsafe",
    "comparison or ellipsis": "an edit would silently change what is compared or left out",
    "sensitive word": "it has a word that may offend",
    "generic statement": "it speaks of a kind, and such statements allow exceptions",
    "no usable position": "no phrase in it has both a known mark and a safe edit",
}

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

    def mark(self, text: str, *, senses: bool = False) -> list[MarkedSentence]:
        """Each sentence of the text."""
        with self._lock:
            return self._analysed(_checked(text), senses)

    def sentence(self, text: str, number: int, *, senses: bool = False) -> MarkedSentence:
        sentences = self.mark(text, senses=senses)
        if not 0 <= number < len(sentences):
            raise MonogenError("the text has no such sentence: choose one on the page")
        return sentences[number]

    def yields(self, text: str) -> list[Json]:
        """For each sentence, how many pairs it offers, or else the objections to it."""
        with self._lock:
            return [_yield(self._rewriter, marked) for marked in self.mark(text)]

    def phrase(self, marked: MarkedSentence, start: int, end: int) -> Json:
        """The sense of ``tokens[start:end]``, its own edits, and what stands in the way of others."""
        nodes = [node for node in _nodes(marked) if (node.start, node.end) == (start, end)]
        if not nodes:
            raise MonogenError("those words are not a phrase of this sentence: choose one in the tree")
        mark = marked.marks[start] if end - start == 1 else marked.mark_of(nodes[0])
        with self._lock:
            edits = _edits(self._rewriter, marked, nodes[0])
            objections = [] if edits else _objections(self._rewriter, marked, nodes[0], mark)
            sense = _sense(marked, start) if end - start == 1 else None
        return {
            "text": marked.sentence.text_of(nodes[0]),
            "sentence": marked.text,
            "category": nodes[-1].category.text,
            "polarity": str(mark.polarity),
            "why": why(marked, mark),
            "sense": sense,
            "edits": edits,
            "objections": objections,
        }

    def prove(self, premise: str, hypothesis: str) -> StoredProof:
        with self._lock:
            verdict = self._checker.label(_checked(premise), _checked(hypothesis))
        return msgspec.json.decode(msgspec.json.encode(verdict.to_dict()), type=StoredProof)

    def _analyse(self, text: str, senses: bool) -> list[MarkedSentence]:
        texts = [
            RawText(str(block.line), block.text, is_paragraph=True, is_fragment=block.is_fragment)
            for block in blocks(enumerate(text.splitlines(), 1))
        ]
        sentences = self._settings.parse(texts)
        return [self._settings.polarize(with_senses(one) if senses else one) for one in sentences]

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(operators=self._settings.operators)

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


def _yield(rewriter: Rewriter, marked: MarkedSentence) -> Json:
    outcome = rewriter.rewrite(marked, Random(f"0 {marked.text}"))
    if outcome.skipped:
        reason = marked.sentence.error or _SKIPS.get(outcome.skipped.value, "")
        return {"pairs": 0, "objections": [_objection(outcome.skipped.value, reason)]}
    return {"pairs": 2 * sum(len(group.edits) for group in outcome.groups), "objections": []}


def _edits(rewriter: Rewriter, marked: MarkedSentence, node: Node) -> list[Json]:
    edits = {
        edit.result: edit
        for head in range(node.start, node.end)
        for edit in rewriter.edits_at(marked, head, head + 1)
        if _is_own(edit, marked, node, head)
    }
    return [
        {
            "kind": str(edit.kind),
            "relation": "more_general" if edit.kind.generalises else "more_specific",
            "result": edit.result,
            "entailed": edit.entails,
        }
        for edit in edits.values()
    ]


def _is_own(edit: Edit, marked: MarkedSentence, node: Node, head: int) -> bool:
    """Whether the edit deletes just this phrase, or this is the smallest to hold the change and its head."""
    sentence = tidy(marked.sentence)
    words = sentence.text_of(node)
    if edit.kind.startswith("delete") and words in edit.original and words not in edit.replacement:
        return len(edit.original) - len(edit.replacement) <= len(words) + len("n ")
    span = [
        at for at, token in enumerate(sentence.tokens) if edit.start < token.end and token.start < edit.end
    ]
    if len(span) > 1 and sentence.tokens[span[0]].text.lower() in ("a", "an"):  # it only agrees
        del span[0]
    first, last = min(head, *span), max(head, *span)
    own = [phrase for phrase in _nodes(marked) if phrase.start <= first and last < phrase.end][-1]
    return (own.start, own.end) == (node.start, node.end)


def _objections(rewriter: Rewriter, marked: MarkedSentence, node: Node, mark: Mark) -> list[Json]:
    """Why a phrase has no edit."""
    if blocks := [step for step in mark.steps if step.effect is Polarity.UNKNOWN]:
        return [
            _objection("unknown mark", step.reason or step.operator, word_behind(marked, step) or "")
            for step in blocks
        ]
    reason = "monogen knows no safe word to swap, add or delete here"
    return _yield(rewriter, marked)["objections"] or [
        _objection("no edit", reason, marked.sentence.text_of(node))
    ]


def _objection(name: str, reason: str, words: str = "") -> Json:
    return {"name": name, "reason": reason, "words": words}
