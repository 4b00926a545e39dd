"""Triplets for embedding models: a premise, a sentence that it entails, and one that it does not."""

from collections.abc import Iterable, Iterator

from monogen.export.job import Job, Row
from monogen.export.premises import Hypothesis, by_premise
from monogen.pairs import LabelledPair


def triplets(pairs: Iterable[LabelledPair], job: Job) -> Iterator[Row]:
    """Each hypothesis is used, and the scarcer kind again: all combinations would grow quadratically."""
    hypotheses = ((pair.split, pair.premise, Hypothesis(pair.hypothesis, pair.label or "")) for pair in pairs)
    for split, anchor, entailed, others, size in by_premise(hypotheses):
        if not (entailed and others):
            job.left_out["whose premise lacks an entailed or an unentailed hypothesis"] += size
            continue
        for number in range(max(len(entailed), len(others))):
            positive, negative = entailed[number % len(entailed)], others[number % len(others)]
            yield split, {"anchor": anchor, "positive": positive.text, "negative": negative.text}
