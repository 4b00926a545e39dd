"""How wide a text will be, without a font at hand: a little over its width in Helvetica."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

_EMS = {
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789_?", 0.57),
    **dict.fromkeys("ijl.,:;'|!/\\ Ift", 0.3),
    **dict.fromkeys('()[]{}r-"`', 0.37),
    **dict.fromkeys("mwMW@%…—", 1.0),
    **dict.fromkeys("↑↓<>=×", 0.62),
}


@lru_cache(maxsize=1 << 14)
def ems(text: str) -> float:
    return sum(_EMS.get(character) or _other(character) for character in text)


def _other(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.category(character) == "So":
        return 1.3
    return 1.05 if unicodedata.east_asian_width(character) in "WF" else 0.78


def wrap(text: str, width: float) -> Iterator[str]:
    """Lines of at most `width` ems, broken at spaces where there are any."""
    line, used = "", 0.0
    for character in text:
        if used + ems(character) > width and line:
            full, _, line = line.rpartition(" ") if " " in line else (line, "", "")
            yield full
            used = ems(line)
        line += character
        used += ems(character)
    yield line
