"""The function words that twins and additions are built from: resources/rewrite/twin_words.yaml."""

from functools import cache
from typing import Any

from monogen.natlog import analysis
from monogen.system.yaml_files import shipped_yaml


@cache
def listed(name: str) -> frozenset[str]:
    """A list of that file, or else of resources/natlog/condition_words.yaml."""
    if name not in _words():
        return analysis.listed(name)
    shared = analysis.listed(base) if (base := _words()["extending"].get(name)) else frozenset()
    return shared | {word.replace("~", " ") for word in _words()[name].split()}


def table(name: str) -> dict[str, str]:
    found: dict[str, str] = _words()[name]
    return found


def numerals() -> list[str]:
    """In rising order."""
    return str(_words()["numbers"]).split()


@cache
def _words() -> Any:
    return shipped_yaml("rewrite/twin_words.yaml")
