"""A change to a source sentence, in a form that can be carried over to its twins."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from monogen.polarity.marks import Mark
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant


class Splice(NamedTuple):
    start: int
    end: int
    replacement: str
    mark: Mark


@dataclass(slots=True)
class Change:
    kind: EditKind
    head: int  # the word whose phrase becomes more general or more specific
    words: tuple[str, str]  # old and new, uninflected
    splice: Callable[[Variant], Splice | None]  # None where the change is not safe in that twin
    features: frozenset[str] = frozenset()  # for the `needs` and `unless` of twins.yaml
    deleted: range = range(0)


class Weighted(Protocol):
    @property
    def weight(self) -> float: ...


Offer = TypeVar("Offer", bound=Weighted)


class Choose(Protocol):
    """Picks among the lexicon's offers: one for a dataset, all of them for a person to look at."""

    def __call__(self, offers: Sequence[Offer], /) -> Sequence[Offer]: ...


class Listed(NamedTuple):
    """An offer that comes from a plain list."""

    text: str
    weight: float = 1.0


class Finder(NamedTuple):
    kind: EditKind
    find: Callable[[Syntax, int, Choose], Iterable[Change]]
    classes: str  # of the words that it looks at: see `Syntax.site_class`
    weight: float = 1.0  # how early it is tried, which matters when a sentence offers more than may be kept
    offers: int = 1  # how many it may take for one word


def insert_after(variant: Variant, last: int, words: str, mark: Mark) -> Splice:
    return Splice(variant.start(last), variant.end(last), f"{variant.text(last, last)} {words}", mark)


def insert_before(variant: Variant, first: int, words: str, mark: Mark) -> Splice:
    return Splice(variant.start(first), variant.end(first), f"{words} {variant.text(first, first)}", mark)


def delete_after(variant: Variant, first: int, last: int, mark: Mark) -> Splice | None:
    """Delete these words, leaving the one before them to stand for the span."""
    if not variant.keeps(first - 1, last):
        return None
    return Splice(variant.start(first - 1), variant.end(last), variant.text(first - 1, first - 1), mark)


def delete_before(variant: Variant, first: int, last: int, mark: Mark) -> Splice | None:
    """Delete these words, leaving the one after them to stand for the span."""
    if not variant.keeps(first, last + 1):
        return None
    return Splice(variant.start(first), variant.end(last + 1), variant.text(last + 1, last + 1), mark)


def deletion_words(syntax: Syntax, head: int, deleted: range) -> tuple[str, str]:
    kept = syntax.lemmas[head]
    gone = " ".join(syntax.lowered[deleted.start : deleted.stop])
    return (f"{gone} {kept}" if deleted.start < head else f"{kept} {gone}"), kept
