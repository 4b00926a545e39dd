"""What every kind of addition has in common."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log1p

import msgspec

from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet import load_wordnet

STOCK_NAME = "Mary"  # as the tables write it
_NAMES = (STOCK_NAME, "Tom", "John", "Alice")


class Addition(msgspec.Struct, frozen=True, gc=False):
    kind: str
    text: str
    weight: float
    is_mass: bool = False
    lemma: str = ""  # of a noun; of a verb phrase, the phrase with its first word uninflected
    links: tuple[str, ...] = ("and", "or")  # the words that a coordinate reads well after


def attestation(with_head: int, with_group: int = 0) -> float:
    """A weight that puts first what the corpus attests."""
    return 1 + bool(with_head or with_group) + 2 * bool(with_head) + min(log1p(with_head), 2)


def ranked(additions: Iterable[Addition]) -> list[Addition]:
    return sorted(additions, key=lambda addition: -addition.weight)


def new_name(reading: Reading) -> str:
    return next((name for name in _NAMES if name.lower() not in reading.vocabulary), _NAMES[-1])


def fresh(reading: Reading, additions: Iterable[Addition]) -> Iterator[Addition]:
    """Those that repeat no word of the sentence."""
    vocabulary = reading.vocabulary
    return (addition for addition in additions if vocabulary.isdisjoint(_content_words(addition.text)))


@lru_cache(1 << 14)
def _content_words(text: str) -> frozenset[str]:
    words = [word for word in text.lower().split() if word not in word_list("function words")]
    lemmas = load_wordnet().lemmas
    return frozenset(words).union(*(lemmas(word, pos) for word in words for pos in "nv"))
