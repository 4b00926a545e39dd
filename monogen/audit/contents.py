"""What a set holds: labels, phenomena, vocabulary, repeats, and what its splits share."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from monogen.pairs import LabelledPair
from monogen.pairs.keys import normalise


def contents(pairs: Sequence[LabelledPair]) -> dict[str, Any]:
    texts = {text for pair in pairs for text in (pair.premise, pair.hypothesis)}
    key = {text: normalise(text) for text in texts}
    keyed = [(key[pair.premise], key[pair.hypothesis]) for pair in pairs]
    labels_of = Counter(both for both, _ in set(zip(keyed, (pair.label for pair in pairs), strict=True)))
    by_split: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for pair, both in zip(pairs, keyed, strict=True):
        if pair.split:
            by_split[pair.split].add(both)
    sentences = {split: {text for both in found for text in both} for split, found in by_split.items()}
    return {
        "labels": dict(Counter(pair.label for pair in pairs).most_common()),
        "phenomena": dict(Counter(name for pair in pairs for name in pair.phenomena).most_common()),
        "steps": _labels_by_steps(pairs),
        "splits": dict(Counter(pair.split for pair in pairs if pair.split)),
        "sentences": len(set(key.values())),
        "duplicates": {
            "repeated_pairs": len(pairs) - len(labels_of),
            "conflicting_labels": sum(count > 1 for count in labels_of.values()),
            "premise_equals_hypothesis": sum(premise == hypothesis for premise, hypothesis in keyed),
        },
        "shared": [
            {
                "splits": [first, second],
                "sentences": len(sentences[first] & sentences[second]),
                "pairs": len(by_split[first] & by_split[second]),
            }
            for first, second in combinations(by_split, 2)
        ],
    }


def _labels_by_steps(pairs: Sequence[LabelledPair]) -> dict[str, dict[str | None, int]]:
    """Of the pairs that carry a proof, by its length."""
    counts: defaultdict[int, Counter[str | None]] = defaultdict(Counter)
    for pair in pairs:
        if pair.steps is not None:
            counts[pair.steps][pair.label] += 1
    return {str(steps): dict(counts[steps]) for steps in sorted(counts)}
