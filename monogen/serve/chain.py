"""A proof as a chain of sentences, for the Proof view."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from monogen.export.explanation import tell
from monogen.export.steps import LABEL_OF, Step, bears_out, standings
from monogen.pairs import ProofStep
from monogen.polarity.marked import MarkedSentence
from monogen.serve.shelf import StoredProof


def chain(
    premise: str,
    hypothesis: str,
    shown: StoredProof,
    label: str | None,
    mark: Callable[[str], list[MarkedSentence]],
) -> dict[str, Any]:
    """One more link than steps, or two if there is no step. A link's text may be several sentences."""
    proof = shown.proof
    steps = msgspec.convert(msgspec.to_builtins(proof), list[Step])
    *earlier, last = standings(steps)
    # The prover may object to a whole chain whose steps each hold, or find no step at all.
    is_refused = shown.prediction == "unknown" and last != "unknown"
    last = "unknown" if is_refused else last
    between = [step.result or _after(premise, proof[:count]) for count, step in enumerate(proof[:-1], 1)]
    links = zip((premise, *between, hypothesis), (*(earlier or ["true"]), last), strict=True)
    told = tell(steps, " ".join((premise, *between, hypothesis)))
    unproved = (*mark(premise), *mark(hypothesis)) if last == "unknown" else ()
    return {
        "links": [{"text": text, "standing": standing} for text, standing in links],
        "steps": [
            each._asdict() | {"assumption": step.note if step.valid else ""}
            for step, each in zip(steps, told, strict=True)
        ],
        "verdict": LABEL_OF[last],
        "refused": is_refused,
        "error": next(filter(None, (each.sentence.error for each in unproved)), None),
        "guess": shown.guess,
        "label": label,
        "agrees": bears_out(LABEL_OF[last], label),
    }


def _after(premise: str, steps: Sequence[ProofStep]) -> str:
    """The premise after these steps, for a proof saved without its sentences."""
    for step in sorted(steps, key=lambda step: (step.start, step.end))[::-1]:
        premise = f"{premise[: step.start]} {step.to} {premise[step.end :]}"
    return re.sub(r" (?=[.,;:!?]|n['’]t|['’]s\b)", "", " ".join(premise.split()))
