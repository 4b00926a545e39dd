"""A proof as a chain of sentences, for the Proof view."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from monogen.pairs import ProofStep
from monogen.polarity.marked import MarkedSentence
from monogen.render import html
from monogen.render.explain import is_spoken


def chain(
    premise: str, hypothesis: str, steps: Sequence[ProofStep], mark: Callable[[str], list[MarkedSentence]]
) -> dict[str, Any]:
    """One more link than steps, or two if there is no step. A link's text may be several sentences."""
    between = [step.result or _after(premise, steps[:count]) for count, step in enumerate(steps[:-1], 1)]
    links = [(text, mark(text)) for text in (premise, *between, hypothesis)]
    sentences = [sentence for _, marked in links for sentence in marked]
    names = {name for step in steps for name in (*step.operators, *step.passes)}
    return {
        "links": [{"text": text, "sentences": list(map(html.record, marked))} for text, marked in links],
        "proof": msgspec.to_builtins(steps),
        # The operators that are words of the text. The others, such as "two analyses", are not to be quoted.
        "spoken": sorted(name for name in names if any(is_spoken(marked, name) for marked in sentences)),
    }


def _after(premise: str, steps: Sequence[ProofStep]) -> str:
    """The premise after these steps, for a proof saved without its sentences."""
    for step in sorted(steps, key=lambda step: (step.start, step.end))[::-1]:
        premise = f"{premise[: step.start]} {step.to} {premise[step.end :]}"
    return re.sub(r" (?=[.,;:!?]|n['’]t|['’]s\b)", "", " ".join(premise.split()))
