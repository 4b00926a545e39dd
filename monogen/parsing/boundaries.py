"""The lists of resources/parsing/boundaries.yaml, and how common a word is."""

import re
from functools import cache
from typing import Any

from monogen.system.yaml_files import shipped_yaml

_FIRST_WORD = re.compile(r"""["“‘'(]*([^\W\d_]+)(?![.\w-])""")
_SECOND_CAPITAL = re.compile(r"\S+\s+[A-Z](?:[a-z]|\S*\s+\S*[a-z])")


@cache
def tables() -> Any:
    return shipped_yaml("parsing/boundaries.yaml")


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(tables()[name].split())


def opening_word(text: str) -> str:
    """The first word as written, if it is one that sentences begin with; otherwise nothing."""
    found = _FIRST_WORD.match(text)
    return found[1] if found and found[1].lower() in listed("openers") else ""


def opens_sentence(text: str) -> bool:
    """Whether the first word shows that a sentence begins here. "I" has its capital anywhere."""
    return (word := opening_word(text))[:1].isupper() and word != "I"


def opens_plainly(text: str) -> bool:
    """Whether a sentence begins here, and not perhaps a title such as "The Times"."""
    return opens_sentence(text) and not (text.isalpha() or _SECOND_CAPITAL.match(text))


def zipf(word: str) -> float:
    """About 3 for one word in a million, 6 for one in a thousand. The first call takes a while."""
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, "en"))
