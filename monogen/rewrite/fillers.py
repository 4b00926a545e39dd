"""Fills the gaps of a text from the lists of resources/rewrite/fillers.yaml."""

import re
from functools import cache
from random import Random

from monogen.system.yaml_files import shipped_yaml

_GAP = re.compile(r"\{([^{}]+)\}")


def filled(text: str, rng: Random, **given: str) -> str:
    """A gap names a list or one of `given`, or holds its own choices. No two gaps get the same words."""
    used = set(given.values())

    def choice(gap: re.Match[str]) -> str:
        if gap[1] in given:
            return given[gap[1]]
        used.add(words := rng.choice([each for each in choices(gap[1]) if each not in used]))
        return _GAP.sub(choice, words)

    return _GAP.sub(choice, text)


@cache
def choices(gap: str) -> list[str]:
    return gap.split("|") if "|" in gap else _lists()[gap].split(", ")


@cache
def _lists() -> dict[str, str]:
    return dict(shipped_yaml("rewrite/fillers.yaml"))
