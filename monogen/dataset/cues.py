"""What a model that reads one sentence of a pair could guess its label by."""

import re
from collections import Counter
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from zlib import crc32

from monogen.lexicon.tables import word_list
from monogen.polarity import Relation
from monogen.rewrite import EDIT_KINDS, Candidate

BUCKETS = 1 << 20  # cues are hashed, so that their counts take the same room for any input
CONTENT_WORD = 25

_WORD = re.compile(r"n't|\w+(?=n't)|\w+")


def cues_of(candidate: Candidate, source: str) -> dict[int, int]:
    """How each side differs from the source, and which way each change goes."""
    cues, (own, own_bigrams) = Counter[str](), _terms(source)
    for side, text in (("premise", candidate.text), ("hypothesis", candidate.result)):
        words, bigrams = _terms(text)
        cues.update(f"{side} +{term}" for term in (*(words - own), *(bigrams - own_bigrams)))
        cues.update(f"{side} -{word}" for word in own - words)
        cues[f"{side} is negative"] = 2 * is_negative(text)
    # A sentence that an edit made stronger is never entailed. Logic lets that be evened on one side only.
    cues.update(f"{link.kind} {link.yields}" for link in candidate.shown)
    for link in candidate.links:
        if link.kind in EDIT_KINDS:
            cues[link.kind.family] += 1 if link.relation is Relation.FORWARD else -1
    return {crc32(cue.encode()) % BUCKETS: value for cue, value in sorted(cues.items()) if value}


def changed_words(premise: str, hypothesis: str) -> dict[int, int]:
    """The words that an entailment puts in (+) and takes out (-). A rare word tells more by one pair."""
    old, new = _terms(premise)[0], _terms(hypothesis)[0]
    return {
        crc32(word.encode()) % BUCKETS: (1 if word in new else -1)
        * (1 if word in word_list("function words") else CONTENT_WORD)
        for word in sorted(old ^ new)
    }


def is_negative(text: str) -> bool:
    return not _negatives().isdisjoint(_terms(text)[0])


@lru_cache(maxsize=256)
def _terms(text: str) -> tuple[frozenset[str], frozenset[str]]:
    words = _WORD.findall(text.lower().replace("’", "'"))
    return frozenset(words), frozenset(map(" ".join, pairwise((*words, "."))))


@cache
def _negatives() -> frozenset[str]:
    lines = files("monogen.resources").joinpath("audit/negation.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
