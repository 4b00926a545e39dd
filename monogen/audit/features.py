"""Shallow features of a pair, after Chen, Bolton and Manning (2016). NaN stands for "does not apply"."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from math import nan
from statistics import fmean

from wordfreq import zipf_frequency

from monogen.audit.links import Links
from monogen.audit.words import negation_words, words

Features = dict[str, tuple[float, ...]]

NEGATION = "negation words"


def features_of(premise_text: str, hypothesis_text: str) -> Features:
    premise, hypothesis = words(premise_text), words(hypothesis_text)
    in_premise, in_hypothesis = Counter(premise), Counter(hypothesis)
    removed, added = in_premise - in_hypothesis, in_hypothesis - in_premise
    before, after = _agreeing(premise, hypothesis), _agreeing(premise[::-1], hypothesis[::-1])
    old_frequency, new_frequency = _rarest(removed), _rarest(added)
    negated, negates = _negations(premise), _negations(hypothesis)
    return {
        "word overlap": _overlap(in_premise, in_hypothesis),
        "hypothesis contained in premise": (
            not added,
            f" {' '.join(hypothesis)} " in f" {' '.join(premise)} ",
        ),
        "length difference": (len(hypothesis) - len(premise),),
        "position of the changed words": (before, after, before / max(len(premise), 1)),
        "frequency of the changed words": (old_frequency, new_frequency, new_frequency - old_frequency),
        "n-gram match": (
            *_overlap(list(pairwise(premise)), list(pairwise(hypothesis))),
            *_overlap(list(pairwise(pairwise(premise))), list(pairwise(pairwise(hypothesis)))),
        ),
        "word distance": _distances(premise, hypothesis),
        NEGATION: (negated, negates, negates - negated, _negations(premise[:before])),
    }


def link_features(premise: Links | None, hypothesis: Links | None) -> Features:
    parsed = premise is not None and hypothesis is not None
    return {"head–argument links": _overlap(premise or (), hypothesis or ()) if parsed else (nan, nan)}


def _overlap(premise: Collection[Hashable], hypothesis: Collection[Hashable]) -> tuple[float, float]:
    """The share of each side that the other has too."""
    first, second = set(premise), set(hypothesis)
    shared = len(first & second)
    return shared / len(first) if first else nan, shared / len(second) if second else nan


def _agreeing(first: Sequence[str], second: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _distances(premise: Sequence[str], hypothesis: Sequence[str]) -> tuple[float, float]:
    """How far apart in the premise the words are that follow one another in the hypothesis."""
    place = {word: index for index, word in enumerate(premise)}
    gaps = [abs(place[b] - place[a]) for a, b in pairwise(word for word in hypothesis if word in place)]
    return (fmean(gaps), max(gaps)) if gaps else (nan, nan)


def _rarest(changed: Collection[str]) -> float:
    return min((_frequency(word) for word in changed if word.isalnum()), default=nan)


@lru_cache(maxsize=1 << 16)
def _frequency(word: str) -> float:
    return zipf_frequency(word, "en")


def _negations(tokens: Sequence[str]) -> int:
    return sum(map(negation_words().__contains__, tokens))
