"""The spellings of operators, and whether one fits the tokens at a place."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.polarity.operators import Operator
from monogen.polarity.words import Word
from monogen.syntax.slots import Use

REACH = 7  # tokens from "too" to its "to", or from a verb to its particle
NO_WORD = (frozenset[str](),)


class Pattern(msgspec.Struct, frozen=True, eq=False):
    parts: tuple[str, ...]  # words and <classes>
    following: str  # a word that must come next, and is not part of the operator
    name: str
    operator: Operator
    is_verb: bool
    rank: int


class Reading(msgspec.Struct, frozen=True, gc=False, eq=False):
    """All that a token means without its neighbours."""

    word: Word
    bare: Word  # before any operator or lexical entry is applied
    names: tuple[frozenset[str], ...]  # for each word of the token, what a pattern may call it
    uses: frozenset[Use]
    patterns: tuple[Pattern, ...]  # those that start here and need a look at the sentence, best first
    seconds: frozenset[str] | None  # the next word must be one of these for any to match; None if any may do
    is_particle: bool
    is_busy: bool  # it has patterns, or may be a particle


def possible_patterns(
    entries: list[Reading], index: int, second: tuple[frozenset[str], ...]
) -> Sequence[Pattern]:
    """The patterns of the entry at `index` that the next two words, `second` first, do not rule out."""
    entry = entries[index]
    if len(entry.names) > 1 or ("<number>" in second[0] and "<number>" in entry.names[0]):
        return entry.patterns
    patterns, thirds, short = _going_on(entry, second[0])
    if not thirds or len(second) > 1 or "<number>" in second[0]:
        return patterns
    return short if index + 2 >= len(entries) or thirds.isdisjoint(entries[index + 2].names[0]) else patterns


@lru_cache(maxsize=1 << 14)
def _going_on(entry: Reading, second: frozenset[str]) -> tuple[list[Pattern], set[str], list[Pattern]]:
    """The patterns that allow this second word, their third words, and those of them that have none."""
    found = [p for p in entry.patterns if not (part := (*p.parts, p.following)[1]) or part in second]
    return found, {part for p in found for part in p.parts[2:3]}, [p for p in found if len(p.parts) < 3]


def claim_marker(words: list[Word], index: int, marker: int) -> None:
    """Hand an operator's effect on its complement to the word that opens it."""
    word = words[index]
    operator = word.operator
    if operator.between:
        for place in range(index + 1, marker):
            own = replace(
                words[place].operator, own=operator.between, complement=None, reason=operator.reason
            )
            words[place] = replace(words[place], operator=own, name=word.name, is_noun=False)
    carried = Operator(
        complement=operator.complement, negative=operator.negative, when=operator.when, reason=operator.reason
    )
    words[marker] = replace(words[marker], operator=carried, name=word.name, claims_complement=True)
    # Whoever is prevented from something is not among the things prevented.
    own = replace(operator, complement=None, when={}, object=None if word.governs else operator.object)
    words[index] = replace(word, operator=own, subject=None)


def closer_of(endings: tuple[str, ...], entries: list[Reading], start: int) -> range:
    """The tokens of the "at most" that ends the noun phrase of "three students at most"."""
    firsts = _first_words(endings)
    for index in range(start, min(start + REACH, len(entries))):
        may_open = not firsts.isdisjoint(entries[index].names[0])
        for end in range(index + 1, min(index + 4, len(entries)) + 1) if may_open else ():
            if " ".join(entry.word.text for entry in entries[index:end]) in endings:
                following = entries[end].names[0] if end < len(entries) else frozenset()
                return (
                    range(index, end) if following.isdisjoint(("<number>", "a", "half", "than")) else range(0)
                )
        if entries[index].word.frame.category.name != "n" and entries[index].word.text != ",":
            break
    return range(0)


@lru_cache(maxsize=1 << 6)
def _first_words(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)


def end_of(pattern: Pattern, entries: list[Reading], index: int) -> int:
    """Where the pattern ends if it matches whole tokens from `index` on, else 0."""
    inner = 0  # a token may hold several words
    for part in pattern.parts:
        found = False
        while index < len(entries) and part in entries[index].names[inner]:
            found = True
            inner = (inner + 1) % len(entries[index].names)
            index += not inner
            if part != "<number>":  # which may be several words
                break
        if not found:
            return 0
    return 0 if inner else index


def ends_main_clause(endings: tuple[str, ...], rest: list[Reading]) -> bool:
    """Whether the rest is one clause and an ending. With a third finite verb, it may be said of anything."""
    frames = (entry.word.frame for entry in rest)
    finite = sum(frame.category.feature == "dcl" and frame.modifier is None for frame in frames)
    return finite == 2 and " ".join(entry.word.text for entry in rest).rstrip(" .!").endswith(endings)


def is_partitive(pattern: Pattern) -> bool:
    return pattern.operator.partitive and "of" in pattern.parts[-2:]


@lru_cache(maxsize=1 << 12)
def looks_around(pattern: Pattern) -> bool:
    operator = pattern.operator
    conditions = (operator.after, operator.before, operator.unless, operator.opened_by, operator.marker)
    return bool(pattern.following or operator.closed_by or operator.first or operator.ends) or any(conditions)


def marker_of(marker: str, entries: list[Reading], start: int) -> int:
    """The position of the *to*, *from* or *that* that opens the operator's complement, else 0."""
    for index, entry in enumerate(entries[start : start + REACH], start):
        opens = "verb phrase" in entry.uses or {"clause", "verb"} <= entry.uses
        if entry.word.text == marker and opens:
            return index
        if not entry.uses.isdisjoint(("coordinator", "clause")) and "object" not in entry.uses:
            break
        if entry.word.frame.category.feature == "dcl":
            break
    return 0
