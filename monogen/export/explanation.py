"""A proof in plain English, for the chat export and the Proof view."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from monogen.export.steps import Standing, Step, standings
from monogen.export.wording import wording
from monogen.system.yaml_files import shipped_yaml

# The shortest difference between "the book or the pen" and "the pen" is "book or the".
_STRAY_DETERMINER = re.compile(r"(?:(?<= and)|(?<= or)) (?:an?|the|some|any|my|your|his|her|its|our|their)$")
_ORDER = ("more_general", "more_specific")


class Told(NamedTuple):
    edit: str  # what the step does
    effect: str  # why the new sentence stands as it does


def explanation(label: str, steps: Sequence[Step], sentences: str) -> str:
    """The label, then two sentences that prove it, or three for a chain."""
    verdict, conclusion = wording()["verdicts"][label]
    if not (told := list(tell(steps, sentences))):
        return f"{verdict}."
    if len(told) == 1:
        return f"{verdict}. {_capital(told[0].edit)}. {_capital(told[0].effect)}, so {conclusion}."
    first, *rest = (f"{edit}, and {effect}" for edit, effect in told)
    return f"{verdict}. First, {first}. Then {'; then '.join(rest)}. So {conclusion}."


def tell(steps: Sequence[Step], sentences: str) -> Iterator[Told]:
    """Each step is worded from how its two sentences stand to the premise. `sentences` are the pair's."""
    sentences, effects = sentences.lower(), wording()["effects"]
    for step, (before, after) in zip(steps, pairwise(standings(steps)), strict=True):
        own = _own_wording(step)
        if step.valid is None:
            yield Told(effects["not judged"].format(change=_change(step)), step.note or effects["no reason"])
        elif before in ("open", "unknown"):
            yield Told(own.edit if own else _edit(step), effects[f"after {before}"])
        elif own and before == "true":
            yield own
        else:
            yield Told(own.edit if own else _edit(step), _effect(step, sentences, before, after))


def _own_wording(step: Step) -> Told | None:
    """The edit and its effect, for a step whose reason is not the mark of its place."""
    if not (step.result and (told := wording()["steps"].get(step.kind, {}).get(step.yields))):
        return None
    edit, effect = told
    return Told(edit.format(change=_change(step), result=step.result.removesuffix(".")), effect)


def _change(step: Step) -> str:
    old, new = step.from_.strip(" ,"), step.to.strip(" ,")
    if old and new:
        return f'replacing "{old}" with "{new}"'
    return f'{"adding" if new else "dropping"} "{_STRAY_DETERMINER.sub("", new or old)}"'


def _edit(step: Step) -> str:
    relations = wording()["relations"]
    told = relations.get(f"{step.kind} {step.relation}") or relations.get(step.relation)
    return f"{_change(step)} {told or relations['independent']}"


def _effect(step: Step, sentences: str, before: Standing, after: Standing) -> str:
    effects = wording()["effects"][f"{before} to {after}"]
    if step.relation in _ORDER and (effect := effects.get(step.polarity)):
        return f"{_place(step, sentences)} {effect}"
    return str(effects.get(step.relation) or effects["otherwise"])


def _place(step: Step, sentences: str) -> str:
    """Operators are named only if all are words of the pair, and not constructions such as a superlative."""
    places, names = wording()["places"], step.operators
    if not names or any(name in _constructions() or not _spelling(name).search(sentences) for name in names):
        return str(places["unnamed"])
    *outer, inner = (f'"{name}"' for name in names)
    if outer and step.polarity in ("up", "down"):
        return str(places["even" if len(names) % 2 == 0 else "odd"]).format(f"{', '.join(outer)} and {inner}")
    return str(places["named"]).format(f"{', '.join(outer)} and {inner}" if outer else inner)


@cache
def _constructions() -> frozenset[str]:
    """The operators' names that are no operator's words, though a sentence may hold them: *measure*."""
    entries = shipped_yaml("polarity/operators.yaml")["operators"]
    return frozenset(entries).difference(*(map(str, entry.get("words", ())) for entry in entries.values()))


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
