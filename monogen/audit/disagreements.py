"""Where natural logic and a set's labels part ways."""

from collections.abc import Sequence
from typing import Any

from monogen.checker import label_pairs
from monogen.pairs import CONTRADICTION, ENTAILMENT, LabelledPair, is_three_way, require_nli_labels
from monogen.system.parallel import batched, ordered_map


def disagreements(pairs: Sequence[LabelledPair], workers: int | None) -> dict[str, Any]:
    require_nli_labels(pairs)
    batches = batched(((pair.premise, pair.hypothesis) for pair in pairs), 100)
    verdicts = (verdict for batch in ordered_map(_check, batches, workers=workers) for verdict in batch)
    three_way = is_three_way(pair.label for pair in pairs)
    decided, found = 0, []
    for pair, verdict in zip(pairs, verdicts, strict=True):
        if verdict["prediction"] != "unknown":
            decided += 1
            if disputes(verdict["prediction"], pair.label, three_way=three_way):
                found.append(
                    {"premise": pair.premise, "hypothesis": pair.hypothesis, "label": pair.label, **verdict}
                )
    return {"checked": len(pairs), "decided": decided, "disagreements": found}


def disputes(prediction: str, label: str | None, *, three_way: bool) -> bool:
    """The checker's neutral only denies entailment, and so does the other label of a two-way set."""
    if prediction == CONTRADICTION and three_way:
        return label != CONTRADICTION
    return (prediction == ENTAILMENT) != (label == ENTAILMENT)


def _check(batch: list[tuple[str, str]]) -> list[dict[str, Any]]:
    return [verdict.to_dict() for verdict in label_pairs(batch)]
