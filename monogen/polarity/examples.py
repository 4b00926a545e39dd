"""Checks that the examples of an operator file get the marks that are written in them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from msgspec.structs import replace

from monogen.ccg import Sentence
from monogen.lexicon.entries.lookup import forms_of
from monogen.polarity.calculator import polarize
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark, Polarity
from monogen.polarity.operators import Operator, Operators
from monogen.system.errors import InputError

Parse = Callable[[list[str]], Iterable[Sentence]]  # such as `monogen.parse`

_ARROW = re.compile(r"(?<=\w)([↑↓=?])")


@lru_cache(maxsize=8)
def check_examples(table: Operators, parse: Parse) -> None:
    """Raise an InputError that names the first of a user's entries whose example is marked otherwise."""
    for message in failed_examples({name: table.operators[name] for name in table.added}, table, parse):
        raise InputError(message, table.source)


def failed_examples(
    entries: Mapping[str, Operator], table: Operators, parse: Parse, *, strawson: bool = False
) -> Iterator[str]:
    """A message for each entry whose example is marked otherwise under the table."""
    examples = {name: _ARROW.split(entry.example) for name, entry in entries.items()}
    examples = {name: pieces for name, pieces in examples.items() if len(pieces) > 1}
    sentences = parse(["".join(pieces[::2]) for pieces in examples.values()]) if examples else ()
    for (name, pieces), sentence in zip(examples.items(), sentences, strict=True):
        # An example tests its entry, and not how sure the parser is.
        marked = polarize(replace(sentence, doubts=(), doubt_heads=(), rivals=()), table, strawson=strawson)
        ends = accumulate(map(len, pieces[::2]))
        for end, arrow in zip(ends, pieces[1::2], strict=False):
            mark = _mark_at(marked, end)
            if mark.polarity.arrow != arrow and not _lacks_only_an_entry(mark, arrow, entries[name], table):
                reasons = "".join(
                    f"; {step.reason}" for step in mark.steps if step.effect is Polarity.UNKNOWN
                )
                yield f'{name}: its example "{entries[name].example}" comes out as "{marked}"{reasons}'
                break


def _lacks_only_an_entry(mark: Mark, arrow: str, entry: Operator, table: Operators) -> bool:
    """Whether a user's operator did its part, and some other word of the example is not in the lexicon."""
    doubts = [step for step in mark.steps if step.effect is Polarity.UNKNOWN]
    own = {word for spelling in entry.words + entry.verbs for word in forms_of(spelling.split()[0])}
    return (
        bool(table.added)
        and mark.guess.arrow == arrow
        and all(step.lack and step.operator.split()[0] not in own for step in doubts)
    )


def _mark_at(marked: MarkedSentence, end: int) -> Mark:
    return next(
        (mark for token, mark in zip(marked.tokens, marked.marks, strict=True) if token.end >= end),
        marked.marks[-1],
    )
