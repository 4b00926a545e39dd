"""What a model could guess a pair's label by, without any reasoning."""

import re
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from zlib import crc32

from monogen.rewrite import EDIT_KINDS, Candidate

BUCKETS = 1 << 20  # cues are hashed, so that their counts take the same room for any input
TRAIT_BUCKETS = 1 << 12  # the first are for traits, which are common and so are balanced closely

_ANY = "any pair"  # balancing this makes the labels equally common
_WORD = re.compile(r"n't|'?\w+(?=n't)|'?\w+|[^\w\s]")


def cues_of(pairs: list[Candidate], *, with_words: bool) -> tuple[bytes, ...]:
    """For each pair. What a pair shares with its swap is left out, since it has both labels."""
    found = [_cues(pair) if with_words else frozenset([_hashed(_ANY)]) for pair in pairs]
    shared = frozenset.intersection(*found) if pairs[1:] else frozenset()
    return tuple(array("I", sorted(each - shared)).tobytes() for each in found)


def _cues(pair: Candidate) -> frozenset[int]:
    return _terms(pair.text, 0).union(_terms(pair.result, 1), map(_hashed, _traits(pair)))


def _hashed(trait: str) -> int:
    return crc32(trait.encode()) % TRAIT_BUCKETS


def _traits(pair: Candidate) -> Iterator[str]:
    premise, hypothesis = words_of(pair.text), words_of(pair.result)
    yield _ANY
    yield f"longer by {(len(hypothesis) > len(premise)) - (len(hypothesis) < len(premise))}"
    yield f"is a claim: {bool(pair.claim)}"
    yield f"has new words: {not set(hypothesis) <= set(premise)}"
    for side, words in (("premise", premise), ("hypothesis", hypothesis)):
        yield f"{side} is negative: {not _negatives().isdisjoint(words)}"
    if not pair.claim:  # the steps to a claim do not show in it
        yield from (link.kind for link in pair.links if link.kind in EDIT_KINDS)


@lru_cache(maxsize=256)
def _terms(text: str, side: int) -> frozenset[int]:
    words = words_of(text)
    terms = (*words, *map(" ".join, pairwise(("^", *words))), f"length {(len(words) ** 2).bit_length()}")
    return frozenset(TRAIT_BUCKETS + crc32(term.encode(), side) % (BUCKETS - TRAIT_BUCKETS) for term in terms)


@lru_cache(maxsize=256)
def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


@cache
def _negatives() -> frozenset[str]:
    lines = files("monogen.resources").joinpath("audit/negation.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
