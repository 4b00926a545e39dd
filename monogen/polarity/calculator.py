"""Marks a sentence: finds its operators, evaluates its derivation, and applies what blocks all of it."""

from functools import lru_cache, reduce

from msgspec.structs import replace

from monogen.ccg import Node, Sentence
from monogen.polarity.composition import Composition, TooComplexError
from monogen.polarity.context import NO_SITE, Context
from monogen.polarity.correlatives import absorb_openers
from monogen.polarity.frames import QUESTIONS
from monogen.polarity.landing import blocking_step
from monogen.polarity.marked import MarkedSentence, is_word
from monogen.polarity.marks import UNMARKED, Mark, Polarity, Step
from monogen.polarity.matching import Matcher
from monogen.polarity.operators import Operators, load_operators

_QUOTATION_MARKS = frozenset({'"', "“", "”", "``", "''"})
_TOP = Context()

_matcher = lru_cache(maxsize=8)(Matcher)


def polarize(sentence: Sentence, operators: Operators | None = None) -> MarkedSentence:
    """Mark every word. Where the sentence's rival analyses disagree, the mark is unknown."""
    table = operators or load_operators()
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
    words = _matcher(table).words(tokens, derivation.word_categories())
    blockers = [] if absorb_openers(derivation, words) else [blocking_step(table, "attachment", -1)]
    if derivation.category.feature in QUESTIONS or "?" in sentence.text[-3:]:
        blockers.append(blocking_step(table, "question", -1))
    inverted: set[int] = set()
    run = _evaluated(Composition(table, tokens, words, inverted), derivation)
    if inverted:  # a later "not" changes how the subject is read
        run = _evaluated(Composition(table, tokens, words, inverted), derivation)
    marks = [mark or _unreached(sentence, index, table) for index, mark in enumerate(run.marks)]
    modifier_marks = marks.copy()
    for index, mark in run.modifier_marks.items():
        modifier_marks[index] = mark
    if blockers := blockers + run.blockers:
        # They belong to no phrase, so every phrase is under them.
        steps = tuple(dict.fromkeys(replace(step, token=-1) for step in blockers))
        below = {mark: _below(steps, mark) for mark in {*marks, *modifier_marks}}
        marks, modifier_marks = ([below[mark] for mark in each] for each in (marks, modifier_marks))
    if '"' in sentence.text or "“" in sentence.text or "``" in sentence.text:
        for index, step in _quoted(sentence, table):
            marks[index], modifier_marks[index] = (
                _below((step,), marks[index]),
                _below((step,), modifier_marks[index]),
            )
    return MarkedSentence(sentence, tuple(marks), tuple(modifier_marks), tuple([word.name for word in words]))


def _evaluated(run: Composition, derivation: Node) -> Composition:
    run.evaluate(derivation, run.gaps(derivation.category), _TOP, (), NO_SITE)
    return run


def _unreached(sentence: Sentence, index: int, table: Operators) -> Mark:
    if is_word(sentence.tokens[index]):
        return UNMARKED.under(blocking_step(table, "unknown rule", index))
    return UNMARKED


def _quoted(sentence: Sentence, table: Operators) -> list[tuple[int, Step]]:
    quoted, opening = [], None
    for index, token in enumerate(sentence.tokens):
        if token.text in _QUOTATION_MARKS:
            opening = None if opening else blocking_step(table, "quotation", index)
        elif opening:
            quoted.append((index, opening))
    is_whole_sentence = (
        len(quoted) >= len(sentence.tokens) - 3 and sentence.tokens[0].text in _QUOTATION_MARKS
    )
    return [] if is_whole_sentence and not is_word(sentence.tokens[-1]) else quoted


def _below(steps: tuple[Step, ...], mark: Mark) -> Mark:
    return reduce(Mark.under, steps + mark.steps, UNMARKED)


def _agreed(marked: MarkedSentence, rival: MarkedSentence, table: Operators) -> MarkedSentence:
    def agreed(marks: tuple[Mark, ...], others: tuple[Mark, ...]) -> tuple[Mark, ...]:
        disputed = [
            index
            for index, (token, mark, other) in enumerate(zip(marked.tokens, marks, others, strict=True))
            if mark.polarity not in (other.polarity, Polarity.UNKNOWN) and is_word(token)
        ]
        if not disputed:
            return marks
        doubt = blocking_step(table, "close analyses", disputed[0])
        return tuple(mark.under(doubt) if index in disputed else mark for index, mark in enumerate(marks))

    marks, modifier_marks = (
        agreed(marked.marks, rival.marks),
        agreed(marked.modifier_marks, rival.modifier_marks),
    )
    return MarkedSentence(marked.sentence, marks, modifier_marks, marked.operator_names)


def _all_unknown(sentence: Sentence, table: Operators, error: str) -> MarkedSentence:
    marks = (UNMARKED.under(blocking_step(table, "no derivation", -1)),) * len(sentence.tokens)
    return MarkedSentence(replace(sentence, error=error), marks, marks, (None,) * len(marks))
