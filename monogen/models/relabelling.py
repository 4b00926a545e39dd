"""Numbers the made-up words of an anonymized pair by first occurrence, as Chen et al. (2016) do markers.

A name is drawn at random and says nothing, so a small model should not have to learn each one.
"""

import re
from functools import cache

from monogen.audit.words import words
from monogen.export.wording import wording


def relabelled_words(*sentences: str) -> list[list[str]]:
    names: dict[str, str] = {}

    def relabel(found: re.Match[str]) -> str:
        name = names.setdefault(found[1].lower(), f"ent{len(names)}")
        return f"{name} {found[2]}" if found[2] else name

    return [words(_made_up().sub(relabel, sentence)) for sentence in sentences]


@cache
def _made_up() -> re.Pattern[str]:
    return re.compile(
        rf"(?i)(?:@|\b)(ent(?:ity)?\d+|{'|'.join(wording()['made-up words'])})(e?s|ed|ing|ish|ly)?\b"
    )
