"""A proof in plain English."""

import re
from collections.abc import Sequence
from functools import lru_cache

from monogen.export.steps import CONTRADICTING, Step
from monogen.export.wording import wording

_ORDER = ("more_general", "more_specific")


def explanation(label: str, steps: Sequence[Step], sentences: str) -> str:
    """The label, then two sentences that prove it, or three for a chain. `sentences` are the pair's."""
    verdict, conclusion = wording()["verdicts"][label]
    if not steps:
        return f"{verdict}."
    sentences = sentences.lower()
    if len(steps) == 1:
        edit, effect = _edit(steps[0]), _effect(steps[0], sentences)
        return f"{verdict}. {_capital(edit)}. {_capital(effect)}, so {conclusion}."
    first, *rest = (f"{_edit(step)}, and {_effect(step, sentences)}" for step in steps)
    return f"{verdict}. First, {first}. Then {'; then '.join(rest)}. So {conclusion}."


def _edit(step: Step) -> str:
    old, new = step.from_.strip(" ,"), step.to.strip(" ,")
    if old and new:
        change = f'replacing "{old}" with "{new}"'
    else:
        change = f'adding "{new}"' if new else f'dropping "{old}"'
    relations = wording()["relations"]
    return f"{change} {relations.get(step.relation) or relations['independent']}"


def _effect(step: Step, sentences: str) -> str:
    places = wording()["places"]
    if step.valid and step.yields in CONTRADICTING:
        effect = places["contradicts"]
    elif step.valid and step.relation not in _ORDER:
        return str(places["equivalent" if step.relation == "equivalent" else "follows"])
    elif step.valid:
        effect = places.get(step.polarity) or places["follows"]
    elif step.relation in _ORDER and not _follows(step):
        effect = places.get(f"{step.polarity} broken") or places["broken"]
    else:
        effect = places["broken"]
    return f"{_place(step, sentences)} {effect}"


def _follows(step: Step) -> bool:
    """A step may be sound and still break a chain, as a weakening does after a negation."""
    return (step.relation, step.polarity) in (("more_general", "up"), ("more_specific", "down"))


def _place(step: Step, sentences: str) -> str:
    """Operators are named only if all are words of the pair; some are constructions, as "a question" is."""
    names = step.operators or step.passes[-1:]
    if not names or not all(_spelling(name).search(sentences) for name in names):
        return "in this place,"
    place = " and ".join(f'"{name}"' for name in names)
    if len(step.operators) > 1 and step.polarity in ("up", "down"):
        return f"under {place}, which each reverse the direction,"
    return f"under {place},"


@lru_cache(maxsize=1024)
def _spelling(operator: str) -> re.Pattern[str]:
    if operator == "not":
        return re.compile(r"not\b|n['’]t\b")
    words = (
        re.escape(re.sub(r"(?<=\w\w\w)[ey]$", "", word)) for word in operator.lower().split() if word != "…"
    )
    return re.compile(".*".join(rf"\b{word}(?:i?e?[sd]?|y|ing)\b" for word in words))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
