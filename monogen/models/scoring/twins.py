"""Groups the pairs that make one change to one sentence, and scores each group as a whole."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from monogen.audit.significance import Integers, wilson_interval
from monogen.lexicon.tables import rows
from monogen.pairs import LabelledPair

_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w\w)(?:(\w)\1?(?:ed|ing)|[iy]?e?[sd]|[ey]|s+es)$")
_DETERMINERS = frozenset({"a", "an", "some", "any"})


def score_twins(pairs: Sequence[LabelledPair], gold: Integers, predicted: Integers) -> dict[str, Any] | None:
    """The share of groups answered wholly right.

    A group counts only if two of its pairs look alike and differ in label. A pair and its swap are not
    enough: "the shorter sentence follows" gets both right.
    """
    groups = defaultdict[object, list[int]](list)
    labels = defaultdict[tuple[object, object], set[int]](set)
    for row, pair in enumerate(pairs):
        if pair.source:
            before, after = _stems(pair.premise), _stems(pair.hypothesis)
            groups[group := (pair.source, before ^ after)].append(row)
            labels[group, (after - before, _growth(pair))].add(gold[row])
    if not (twinned := {group for (group, _), found in labels.items() if len(found) > 1}):
        return None
    whole = sum(bool((gold[groups[group]] == predicted[groups[group]]).all()) for group in twinned)
    return {
        "groups": len(twinned),
        "wholly_right": whole / len(twinned),
        "interval": wilson_interval(whole, len(twinned)),
    }


def _growth(pair: LabelledPair) -> tuple[int, ...]:
    """Whether the hypothesis is shorter, as long or longer, in characters and in words."""
    before, after = pair.premise, pair.hypothesis
    gains = len(after) - len(before), len(after.split()) - len(before.split())
    return tuple((gain > 0) - (gain < 0) for gain in gains)


def _stems(sentence: str) -> frozenset[str]:
    """A word's form may differ between twins: "sipped", and "didn't sip"."""
    return frozenset(_stem(word) for word in _WORD.findall(sentence.lower()) if word not in _DETERMINERS)


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    return _ENDING.sub(lambda found: found[1] or "", _lemmas().get(word, word))


@cache
def _lemmas() -> dict[str, str]:
    return {form: lemma for lemma, _, form in rows("inflections.tsv")}
