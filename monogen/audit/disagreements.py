"""Where natural logic and a set's labels part ways."""

from collections.abc import Sequence
from typing import Any

from monogen.checker import label_pairs
from monogen.pairs import ENTAILMENT, LabelledPair, require_nli_labels
from monogen.parallel import batched, ordered_map


def disagreements(pairs: Sequence[LabelledPair], workers: int | None) -> dict[str, Any]:
    """The checker tells entailment from its absence, so its neutral agrees with a contradiction."""
    require_nli_labels(pairs)
    batches = batched(((pair.premise, pair.hypothesis) for pair in pairs), 100)
    verdicts = (verdict for batch in ordered_map(_check, batches, workers=workers) for verdict in batch)
    decided, found = 0, []
    for pair, verdict in zip(pairs, verdicts, strict=True):
        if verdict["prediction"] != "unknown":
            decided += 1
            if (verdict["prediction"] == ENTAILMENT) != (pair.label == ENTAILMENT):
                found.append(
                    {"premise": pair.premise, "hypothesis": pair.hypothesis, "label": pair.label, **verdict}
                )
    return {"checked": len(pairs), "decided": decided, "disagreements": found}


def _check(batch: list[tuple[str, str]]) -> list[dict[str, Any]]:
    return [verdict.to_dict() for verdict in label_pairs(batch)]
