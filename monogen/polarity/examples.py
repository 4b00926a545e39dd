"""Checks that the examples of an operator file get the marks that are written in them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from msgspec.structs import replace

from monogen.ccg import Sentence
from monogen.lexicon.entries.lookup import forms_of
from monogen.polarity.calculator import polarize
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark, Polarity, Step
from monogen.polarity.operators import Operator, Operators
from monogen.polarity.own_entries import OwnEntry, features_of
from monogen.system.errors import InputError

Parse = Callable[[list[str]], Iterable[Sentence]]  # such as `monogen.parse`

_ARROW = re.compile(r"(?<=\w)([↑↓=?])")


@lru_cache(maxsize=8)
def check_examples(table: Operators, parse: Parse) -> None:
    """Raise an InputError that names the first of a user's entries whose example is marked otherwise."""
    for message in failed_examples({name: table.operators[name] for name in table.added}, table, parse):
        raise InputError(message, table.source)
    for message in failed_entries(table.entries, table, parse):
        raise InputError(message, table.source)


def failed_examples(
    entries: Mapping[str, Operator], table: Operators, parse: Parse, *, strawson: bool = False
) -> Iterator[str]:
    """A message for each entry whose example is marked otherwise under the table."""
    examples = {name: _ARROW.split(entry.example) for name, entry in entries.items()}
    examples = {name: pieces for name, pieces in examples.items() if len(pieces) > 1}
    sentences = parse(["".join(pieces[::2]) for pieces in examples.values()]) if examples else ()
    for (name, pieces), sentence in zip(examples.items(), sentences, strict=True):
        marked, entry = _marked(sentence, table, strawson), entries[name]
        own = {word for spelling in entry.words + entry.verbs for word in forms_of(spelling.split()[0])}
        for mark, arrow in _arrowed(marked, pieces):
            if mark.polarity.arrow != arrow and not (table.added and _lacks_only_an_entry(mark, arrow, own)):
                yield f"{name}: {_comes_out(entry.example, marked, mark)}"
                break


def failed_entries(
    entries: Sequence[OwnEntry], table: Operators, parse: Parse, *, allow_idle: bool = True
) -> Iterator[str]:
    """The same for lexical entries of the table, whose examples must also bear on them.

    An entry is idle if its arrows come out without it. Another entry, or a later lexicon, may make it so.
    """
    if not entries:
        return
    opposite = replace(table, features=features_of([*table.entries, *map(_opposite, entries)]))
    sentences = parse(["".join(entry.pieces[::2]) for entry in entries])
    for number, (entry, sentence) in enumerate(zip(entries, sentences, strict=True), 1):
        if fault := _fault(entry, _marked(sentence, table), _marked(sentence, opposite), allow_idle):
            yield f"entry {number} ({entry.name}): {fault}"


def _fault(
    entry: OwnEntry, marked: MarkedSentence, otherwise: MarkedSentence, allow_idle: bool
) -> str | None:
    if marked.sentence.error:
        return f'its example "{entry.example}" cannot be analysed: {marked.sentence.error}'
    own = forms_of(entry.lemma.split()[0])

    def own_doubts(sentence: MarkedSentence) -> list[int]:
        marks = (mark for mark, _ in _arrowed(sentence, entry.pieces))
        return [sum(step.operator.partition(" ")[0] in own for step in unknown_steps(mark)) for mark in marks]

    is_idle = own_doubts(marked) == own_doubts(otherwise)
    for mark, arrow in _arrowed(marked, entry.pieces):
        if mark.polarity.arrow != arrow and (is_idle or not _lacks_only_an_entry(mark, arrow, own)):
            return _comes_out(entry.example, marked, mark)
    before_an_arrow = "".join(entry.pieces[:-1:2]).lower().split()[:-1]
    if is_idle and (not allow_idle or own.isdisjoint(before_an_arrow)):
        advice = "give the word's plain form, and put an arrow in the phrase that it takes"
        return f'no arrow in its example "{entry.example}" depends on it; {advice}'
    return None


def _opposite(entry: OwnEntry) -> OwnEntry:
    slots = (feature.partition("=") for feature in entry.says)
    says = (f"{slot}={'up' if value.startswith('unknown') else 'unknown'}" for slot, _, value in slots)
    return replace(entry, says=tuple(says))


def _marked(sentence: Sentence, table: Operators, strawson: bool = False) -> MarkedSentence:
    """An example tests its entry, and not how sure the parser is."""
    return polarize(replace(sentence, doubts=(), doubt_heads=(), rivals=()), table, strawson=strawson)


def _arrowed(marked: MarkedSentence, pieces: list[str]) -> Iterator[tuple[Mark, str]]:
    for end, arrow in zip(accumulate(map(len, pieces[::2])), pieces[1::2], strict=False):
        yield _mark_at(marked, end), arrow


def _comes_out(example: str, marked: MarkedSentence, mark: Mark) -> str:
    reasons = "".join(f"; {step.reason}" for step in unknown_steps(mark))
    return f'its example "{example}" comes out as "{marked}"{reasons}'


def unknown_steps(mark: Mark) -> list[Step]:
    """Outermost first."""
    return [step for step in mark.steps if step.effect is Polarity.UNKNOWN]


def _lacks_only_an_entry(mark: Mark, arrow: str, own: set[str]) -> bool:
    """Whether the user's word did its part, and some other word of the example is not in the lexicon."""
    return mark.guess.arrow == arrow and all(
        step.lack and step.operator.split()[0] not in own for step in unknown_steps(mark)
    )


def _mark_at(marked: MarkedSentence, end: int) -> Mark:
    return next(
        (mark for token, mark in zip(marked.tokens, marked.marks, strict=True) if token.end >= end),
        marked.marks[-1],
    )
