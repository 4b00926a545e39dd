"""A proof in plain English."""

import re
from collections.abc import Sequence
from functools import lru_cache

from monogen.export.steps import CONTRADICTING, Step
from monogen.export.wording import wording

# The shortest difference between "the book or the pen" and "the pen" is "book or the".
_STRAY_DETERMINER = re.compile(r"(?:(?<= and)|(?<= or)) (?:an?|the|some|any|my|your|his|her|its|our|their)$")
_ORDER = ("more_general", "more_specific")


def explanation(label: str, steps: Sequence[Step], sentences: str) -> str:
    """The label, then two sentences that prove it, or three for a chain. `sentences` are the pair's."""
    verdict, conclusion = wording()["verdicts"][label]
    if not steps:
        return f"{verdict}."
    sentences, is_ruled_out, told = sentences.lower(), False, []
    for step in steps:
        own = None if is_ruled_out else _own_wording(step)
        told.append(own or (_edit(step), _effect(step, sentences, is_ruled_out=is_ruled_out)))
        is_ruled_out ^= bool(step.valid) and step.yields in CONTRADICTING
    if len(told) == 1:
        return f"{verdict}. {_capital(told[0][0])}. {_capital(told[0][1])}, so {conclusion}."
    first, *rest = (
        edit if step.relation == "equivalent" else f"{edit}, and {effect}"
        for step, (edit, effect) in zip(steps, told, strict=True)
    )
    return f"{verdict}. First, {first}. Then {'; then '.join(rest)}. So {conclusion}."


def _own_wording(step: Step) -> tuple[str, str] | None:
    """The edit and its effect, for a step whose reason is not the mark of its place."""
    if not (step.result and (told := wording()["steps"].get(step.kind, {}).get(step.yields))):
        return None
    edit, effect = told
    return edit.format(change=_change(step), result=step.result.removesuffix(".")), effect


def _change(step: Step) -> str:
    old, new = step.from_.strip(" ,"), step.to.strip(" ,")
    if old and new:
        return f'replacing "{old}" with "{new}"'
    return f'{"adding" if new else "dropping"} "{_STRAY_DETERMINER.sub("", new or old)}"'


def _edit(step: Step) -> str:
    relations = wording()["relations"]
    return f"{_change(step)} {relations.get(step.relation) or relations['independent']}"


def _effect(step: Step, sentences: str, *, is_ruled_out: bool) -> str:
    """`is_ruled_out` says that the premise contradicts the sentence before this step."""
    effects = wording()["effects"]
    if step.relation == "equivalent":
        return str(effects["equivalent"])
    outcome = "holds" if step.valid else "breaks"
    if step.valid and step.yields in CONTRADICTING:
        effect = effects["undoes" if is_ruled_out else "contradicts"]
    elif is_ruled_out:
        effect = effects[f"{outcome} when ruled out"]
    else:
        effect = (step.relation in _ORDER and effects.get(f"{outcome} under {step.polarity}")) or effects[
            outcome
        ]
    return f"{_place(step, sentences)} {effect}"


def _place(step: Step, sentences: str) -> str:
    """Operators are named only if all are words of the pair; some are constructions, as "a question" is."""
    names = step.operators
    if not names or not all(_spelling(name).search(sentences) for name in names):
        return "in this place,"
    *outer, inner = (f'"{name}"' for name in names)
    place = f"{', '.join(outer)} and {inner}" if outer else inner
    if outer and step.polarity in ("up", "down"):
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
