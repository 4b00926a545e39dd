"""Reads the tables in resources/checker/."""

from functools import cache
from importlib.resources import files
from typing import Any

from monogen.lexicon.tables import items


@cache
def table(name: str) -> Any:
    import yaml

    text = files("monogen.resources").joinpath("checker").joinpath(f"{name}.yaml").read_bytes()
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # "no" is a word here


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(items(table("words")[name]))


@cache
def variants() -> frozenset[tuple[str, str]]:
    groups = map(items, table("words")["variants"])
    return frozenset((one, other) for group in groups for one in group for other in group)
