"""The function words that twins and additions are built from: resources/rewrite/words.yaml."""

from functools import cache
from typing import Any

from monogen.system.yaml_files import shipped_yaml


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(word.replace("~", " ") for word in _words()[name].split())


def table(name: str) -> dict[str, str]:
    found: dict[str, str] = _words()[name]
    return found


def numerals() -> list[str]:
    """In rising order."""
    return str(_words()["numbers"]).split()


@cache
def _words() -> Any:
    return shipped_yaml("rewrite/words.yaml")
