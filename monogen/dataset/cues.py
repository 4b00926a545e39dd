"""What a model could guess a pair's label by, without any reasoning."""

import re
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from zlib import crc32

from monogen.rewrite import EDIT_KINDS, Candidate
from monogen.rewrite.knowledge import listed

BUCKETS = 1 << 20  # cues are hashed, so that their counts take the same room for any input
TRAIT_BUCKETS = 1 << 12  # the first are for traits, which are common and so are balanced closely
# The second half is for the words that a pair merely carries from its source, which lean mostly by chance.
CARRIED = BUCKETS // 2

_ANY = "any pair"  # balancing this makes the labels equally common
_WORD = re.compile(r"n't|'?\w+(?=n't)|'?\w+|[^\w\s]")


def cues_of(pairs: list[Candidate], source: str, *, with_words: bool) -> tuple[bytes, ...]:
    """For each pair. What a pair shares with its swap is left out, since it has both labels."""
    found = [_cues(pair, source) if with_words else frozenset([_hashed(_ANY)]) for pair in pairs]
    shared = frozenset.intersection(*found) if pairs[1:] else frozenset()
    return tuple(array("I", sorted(each - shared)).tobytes() for each in found)


def counting_cues(pair: Candidate) -> bytes:
    """Only what a rule sees that counts the negative words and compares the lengths."""
    premise, hypothesis = words_of(pair.text), words_of(pair.result)
    longer, lists = _longer(premise, hypothesis), (_negatives(), _negatives() | listed("denying words"))
    counts = (f"{longer}, list {n} has {sum(w in each for w in premise) % 2}" for n, each in enumerate(lists))
    return array("I", sorted(map(_hashed, (_ANY, longer, *counts)))).tobytes()


def _longer(premise: list[str], hypothesis: list[str]) -> str:
    return f"longer by {(len(hypothesis) > len(premise)) - (len(hypothesis) < len(premise))}"


def _cues(pair: Candidate, source: str) -> frozenset[int]:
    found = set(map(_hashed, _traits(pair)))
    for side, (text, other) in enumerate(((pair.text, pair.result), (pair.result, pair.text))):
        own = _terms(text, side)
        carried = own & _terms(source, side)
        carried = carried if pair.claim else carried & _terms(other, side)
        found.update(own - carried, (CARRIED + term for term in carried))
    return frozenset(found)


def _hashed(trait: str) -> int:
    return crc32(trait.encode()) % TRAIT_BUCKETS


def _traits(pair: Candidate) -> Iterator[str]:
    premise, hypothesis = words_of(pair.text), words_of(pair.result)
    yield _ANY
    yield _longer(premise, hypothesis)
    yield f"is a claim: {bool(pair.claim)}"
    yield f"has new words: {not set(hypothesis) <= set(premise)}"
    for side, words in (("premise", premise), ("hypothesis", hypothesis)):
        if pair.claim:
            yield f"{side} has length {len(words).bit_length()}"
        yield f"{side} is negative: {not _negatives().isdisjoint(words)}"
    if not pair.claim:  # the steps to a claim do not show in it
        yield from (link.kind for link in pair.links if link.kind in EDIT_KINDS)


@lru_cache(maxsize=256)
def _terms(text: str, side: int) -> frozenset[int]:
    words = words_of(text)
    terms = (*words, *map(" ".join, pairwise(("^", *words))))
    return frozenset(TRAIT_BUCKETS + crc32(term.encode(), side) % (CARRIED - TRAIT_BUCKETS) for term in terms)


@lru_cache(maxsize=256)
def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


@cache
def _negatives() -> frozenset[str]:
    lines = files("monogen.resources").joinpath("audit/negation.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
