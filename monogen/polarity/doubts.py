"""What follows for the marks where the parser is unsure what a phrase belongs to."""

from collections.abc import Iterator
from itertools import chain, repeat

import msgspec

from monogen.ccg import Sentence
from monogen.polarity.landing import blocking_step
from monogen.polarity.lexical import MARKERS
from monogen.polarity.marks import Mark, Polarity, Step
from monogen.polarity.operators import UPWARD, Operators
from monogen.polarity.words import Word

_UNKNOWN = Polarity.UNKNOWN


class Doubt(msgspec.Struct, frozen=True, gc=False):
    """A phrase whose attachment is unsure, as it bears on a stretch of words."""

    span: tuple[int, int]
    hosts: tuple[int, ...]  # the words that it may belong to, the chosen one first. Empty: any word
    is_inside: bool  # it lies within the stretch
    rivals: tuple[int, ...]  # the hosts across the stretch's edge, under which that would end elsewhere


def doubts_about(sentence: Sentence, start: int, end: int) -> Iterator[Doubt]:
    """The doubted phrases that lie within ``tokens[start:end]``, or may belong to a word there."""
    for span, hosts in _doubted(sentence):
        first = span[0] + (sentence.tokens[span[0]].text == ",")
        is_inside = start <= first and span[1] <= end
        rivals = tuple(host for host in hosts if (start <= host < end) != is_inside)
        if is_inside or rivals:
            yield Doubt(span, hosts, is_inside, rivals)


def _doubted(sentence: Sentence) -> Iterator[tuple[tuple[int, int], tuple[int, ...]]]:
    return zip(sentence.doubts, chain(sentence.doubt_heads, repeat(())), strict=False)


def block_doubts(
    sentence: Sentence, words: list[Word], marks: list[Mark], modifier_marks: list[Mark], table: Operators
) -> None:
    """A doubted phrase keeps its marks only if it would have them under each word that it may belong to."""
    found = []
    scoping = {index for index, word in enumerate(words) if word.operator.scope not in UPWARD}
    for (start, end), heads in _doubted(sentence):
        if words[0].is_condition and _is_half_of_inverted_condition(start, end, words):
            continue
        last = words[end - 1].frame
        is_cut_off = not heads and (last.complements or last.objects)  # what it takes is the rest
        span = range(start, len(words) if is_cut_off else end)
        unsure = [] if _is_alike(span, heads, words, modifier_marks) else [*span]
        if not scoping.isdisjoint(span):
            unsure += _in_reach(span, heads, words, marks)
        if unsure:
            found.append((start, unsure))
    for start, unsure in found:
        step = blocking_step(table, "unsure attachment", start)
        for index in unsure:
            mark, beside = marks[index], modifier_marks[index]
            if mark.polarity is not _UNKNOWN:
                marks[index] = mark.under(step)
            if beside.polarity is not _UNKNOWN:
                modifier_marks[index] = marks[index] if beside is mark else beside.under(step)


def _is_half_of_inverted_condition(start: int, end: int, words: list[Word]) -> bool:
    """How "Should a dog bark" and its main clause are joined makes no difference."""
    texts = [word.text for word in words]
    if not (words[0].operator.clause and "," in texts):
        return False
    comma = texts.index(",")
    return (start == 0 and end - comma in (0, 1)) or (start - comma in (0, 1) and end >= len(words) - 1)


def _is_alike(span: range, heads: tuple[int, ...], words: list[Word], modifier_marks: list[Mark]) -> bool:
    if not heads:
        return False
    first = modifier_marks[heads[0]].steps
    for rival in heads[1:]:
        steps = modifier_marks[rival].steps
        if steps != first and _outside(steps, span) != _outside(first, span):
            return False
    opener = words[span[0]]
    if opener.text == ",":
        opener = next((words[index] for index in span if words[index].text != ","), opener)
    return all(_lets_through(words[rival], opener) for rival in heads[1:])


def _outside(steps: tuple[Step, ...], span: range) -> list[Step]:
    return [step for step in steps if step.token not in span]


def _lets_through(head: Word, opener: Word) -> bool:
    if head.governs is None:
        return True
    if opener.is_preposition and opener.frame.objects:
        return head.governs.effect_through(opener.lemma) == "up"
    return head.governs.effects.get(MARKERS.get(opener.text, ""), "up") == "up"


def _in_reach(span: range, heads: tuple[int, ...], words: list[Word], marks: list[Mark]) -> set[int]:
    """The words outside a phrase that an operator in it turns, or would turn if it belonged elsewhere."""
    reached = {
        index
        for index, mark in enumerate(marks)
        if mark.steps and index not in span and any(step.token in span for step in mark.steps)
    }
    is_clause = any(words[index].frame.category.feature == "dcl" for index in span)
    verbs = {head for head in heads if words[head].frame.category.name == "s"}
    return reached | verbs if reached or not is_clause else set()
