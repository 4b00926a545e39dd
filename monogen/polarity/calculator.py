"""Marks a sentence: finds its operators, evaluates its derivation, and blocks what is in doubt."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from monogen.ccg import Node, Sentence
from monogen.polarity.asides import OPENS_ASIDE, Aside, asides
from monogen.polarity.composition import Composition, TooComplexError
from monogen.polarity.context import NO_SITE, Context
from monogen.polarity.correlatives import absorb_openers
from monogen.polarity.doubts import block_doubts
from monogen.polarity.inversion import condition_ends_at_comma, follows_fronted_negative
from monogen.polarity.landing import Hindsight, blocking_step
from monogen.polarity.marked import MarkedSentence, is_word
from monogen.polarity.marks import UNMARKED, Mark, Polarity, Step, mark_below
from monogen.polarity.matching import Matcher
from monogen.polarity.operators import Operators, load_operators, with_presuppositions_granted
from monogen.polarity.words import Word
from monogen.syntax.slots import QUESTIONS

_TOP, _UNKNOWN = Context(), Polarity.UNKNOWN

_matcher = lru_cache(maxsize=8)(Matcher)


def polarize(
    sentence: Sentence, operators: Operators | None = None, *, strawson: bool = False
) -> MarkedSentence:
    """Mark every word. Where the sentence's rival analyses disagree, the mark is unknown.

    `strawson` also marks what holds once presuppositions are granted. Such marks make no sound pairs.
    """
    table = operators or load_operators()
    if strawson:
        table = with_presuppositions_granted(table)
    if sentence.derivation is None:
        return _all_unknown(sentence, table, sentence.error or "no derivation")
    try:
        marked = _mark(sentence, sentence.derivation, table)
        for rival in sentence.rivals:
            marked = _agreed(marked, _mark(sentence, rival, table), table)
    except (TooComplexError, RecursionError):
        return _all_unknown(sentence, table, "the derivation is nested too deeply to evaluate")
    return marked


def _mark(sentence: Sentence, derivation: Node, table: Operators) -> MarkedSentence:
    tokens = sentence.tokens
    words, closers = _matcher(table).words(tokens, derivation.word_categories())
    is_paired = not closers or absorb_openers(derivation, words, closers)
    blockers = [] if is_paired else [blocking_step(table, "attachment", -1)]
    if words[0].is_condition or derivation.category.feature in QUESTIONS or "?" in sentence.text[-3:]:
        blockers += _inverted(sentence, derivation, words, table)
    hindsight = Hindsight()
    run = _evaluated(Composition(table, tokens, words, hindsight), derivation)
    if hindsight.outscoped or hindsight.turned:
        run = _evaluated(Composition(table, tokens, words, hindsight), derivation)
    marks = [
        mark or (UNMARKED if tokens[index].text in ".," else _unreached(sentence, index, table))
        for index, mark in enumerate(run.marks)
    ]
    modifier_marks = marks.copy()
    for index, mark in run.modifier_marks.items():
        modifier_marks[index] = mark
    blockers += run.blockers
    if sentence.doubts and derivation is sentence.derivation:
        block_doubts(sentence, words, marks, modifier_marks, table)
    if OPENS_ASIDE(sentence.text):
        for aside in asides(sentence, derivation):
            blockers = _block_aside(aside, (marks, modifier_marks), blockers, table)
    if blockers:  # they belong to no phrase, so every phrase is under them
        steps = tuple(dict.fromkeys(replace(step, token=-1) for step in blockers))
        _block(marks, steps, 0, len(marks))
        _block(modifier_marks, steps, 0, len(marks))
    return MarkedSentence(sentence, tuple(marks), tuple(modifier_marks), tuple([word.name for word in words]))


def _block_aside(
    aside: Aside, both: tuple[list[Mark], ...], blockers: list[Step], table: Operators
) -> list[Step]:
    """Block its words, and return the blockers of the sentence that it does not keep to itself."""
    construction, start, end = aside
    step = blocking_step(table, construction, start)
    for marks in both:
        _block(marks, (step,), start, end)
        if construction == "aside":
            _block_reach(marks, step, start, end)
    return [blocker for blocker in blockers if construction != "aside" or not start <= blocker.token < end]


def _inverted(sentence: Sentence, derivation: Node, words: list[Word], table: Operators) -> Iterator[Step]:
    """What blocks a sentence whose verb may stand before its subject."""
    is_condition = words[0].is_condition and words[0].operator.clause
    if is_condition and not condition_ends_at_comma(derivation, words, 0):
        yield blocking_step(table, "attachment", -1)
    is_inverted = derivation.category.feature in QUESTIONS
    if "?" in sentence.text[-3:] or (is_inverted and not (is_condition or follows_fronted_negative(words))):
        yield blocking_step(table, "question", -1)


def _evaluated(run: Composition, derivation: Node) -> Composition:
    run.evaluate(derivation, run.gaps(derivation.category), _TOP, (), NO_SITE)
    return run


def _unreached(sentence: Sentence, index: int, table: Operators) -> Mark:
    if is_word(sentence.tokens[index]):
        return UNMARKED.under(blocking_step(table, "unknown rule", index))
    return UNMARKED


def _block(marks: list[Mark], steps: tuple[Step, ...], start: int, end: int) -> None:
    """Put unknown steps over a stretch of words."""
    alone = Mark(_UNKNOWN, steps, steps)
    marks[start:end] = [
        Mark(_UNKNOWN, steps + m.steps, steps + m.path) if m.path else alone for m in marks[start:end]
    ]


def _block_reach(marks: list[Mark], step: Step, start: int, end: int) -> None:
    """An operator in an aside may or may not reach the words outside that the derivation puts under it."""
    for index, mark in enumerate(marks):
        if (
            mark.steps
            and mark.polarity is not _UNKNOWN
            and any(start <= own.token < end for own in mark.steps)
        ):
            marks[index] = mark.under(step)


def _agreed(marked: MarkedSentence, rival: MarkedSentence, table: Operators) -> MarkedSentence:
    def agreed(marks: tuple[Mark, ...], others: tuple[Mark, ...]) -> tuple[Mark, ...]:
        found, doubt = list(marks), None
        for index, (mark, other) in enumerate(zip(marks, others, strict=True)):
            if mark.polarity is _UNKNOWN or mark.path == other.path:
                continue
            if mark.polarity is other.polarity:
                found[index] = mark.agreed_with(other)
            elif is_word(marked.tokens[index]):
                doubt = doubt or blocking_step(table, "close analyses", index)
                found[index] = mark.under(doubt)
        return tuple(found)

    marks, modifier_marks = (
        agreed(marked.marks, rival.marks),
        agreed(marked.modifier_marks, rival.modifier_marks),
    )
    return MarkedSentence(marked.sentence, marks, modifier_marks, marked.operator_names)


def _all_unknown(sentence: Sentence, table: Operators, error: str) -> MarkedSentence:
    marks = (mark_below([blocking_step(table, "no derivation", -1)]),) * len(sentence.tokens)
    return MarkedSentence(replace(sentence, error=error), marks, marks, (None,) * len(marks))
