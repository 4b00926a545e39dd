"""Whether a full stop is part of the word before it."""

import re
from functools import lru_cache

from sentencex import segment

from monogen.parsing.boundaries import listed, opening_word, opens_sentence

_DOTTED = re.compile(r"(?:^|-)(?:[^\W\d_]{1,2}\.)+[^\W\d_]$")


def owns_its_stop(before: str, word: str, after: str) -> bool:
    """Whether a full stop inside a sentence, after `word`, is part of it."""
    if is_abbreviation(word):
        return True
    if after[:1].isdigit() and word.lower() in listed("before numbers"):
        return True
    if len(word) == 1 and word.isalpha():
        return not (before.lower() in listed("lettered") or opens_sentence(after) or word == "I")
    return after[:1] in ",;:" or (after[:1].islower() and not opening_word(after) and len(word) <= 6)


@lru_cache(1 << 14)
def is_abbreviation(word: str) -> bool:
    lower = word.lower()
    if lower in listed("abbreviations") or lower in listed("final abbreviations") or _DOTTED.search(word):
        return True
    if len(word) == 1 or lower in listed("before numbers") or lower in listed("not abbreviations"):
        return False
    if not word.isalpha() or (word.isupper() and lower not in listed("titles")):
        return False
    return len(segment("en", f"We saw {word}. Smith there.")) == 1
