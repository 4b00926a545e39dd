"""Negations that were damaged on their way here: mend those that are certain, and find the rest."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress, count

from monogen.parsing.boundaries import listed, tables

_LOOKALIKES = str.maketrans("0оοеаνпτт1", "oooeanntti")
_FOREIGN = re.compile("\ufffd|[a-z][\u0400-\u04ff]|[\u0400-\u04ff][a-z]")
_MAY_NEED_MENDING = re.compile(
    r"n(?:(?!['’]t)(?:[^a-z]{1,8}|\W{1,2}\w{2,5};?)?t\b|(?<=[^a-z ]n)['’]t|(?<=[a-z]n)ot\b|oone|e['’]er)",
    re.IGNORECASE,
)
_RUN_TOGETHER = re.compile(
    r"^(?:never(?!the|more|land|ending|mind)|nobody|nothing(?!ness)|without|cannot|not(?=[bdfgjklmnpqsuvy]))[a-z']{2}"
    r"|[a-z]{3}\.(?:no|not|never|nobody|nothing|none)$|^'t$"
)
_WORD = re.compile(r"\w+")
_WORD_OR_NT = re.compile(r"n't|\w+?(?=n't)|\w+")  # slower, since it reads each word twice
_ALSO_APART = ("nobody", "nothing", "werent", "arent")  # "no body was found", "we rent"
_SHORTEST_MISSPELLED = 5
_LONGEST_DAMAGED = 40


def mend(text: str) -> str:
    """Spell contractions as usual: ``didn´t``, ``didn ' t``, ``did'nt``, ``didnt`` and ``didn?t`` alike."""
    return _misspelled().sub(_mended, text) if _MAY_NEED_MENDING.search(text) else text


@cache
def _misspelled() -> re.Pattern[str]:
    # What an apostrophe turns into: another mark, a letter of another code page, an escape.
    apostrophe = r"(?:[^\sa-z0-9(\[.-]{1,3}|&?\#(?:39|x27|8217|146);?|&(?:apos|rsquo);?|%27|\\u2019|\\x92)"
    return re.compile(
        rf"""(?<![\w'’-]) (?:
            (?P<verb>{"|".join(listed("auxiliaries"))})
            (?: (?!n['’]t) \ ? (?: (?:{apostrophe})?n\ ?{apostrophe}\ ? | {apostrophe}n | n\ ? ) (?P<t>t)
              | (?P<not>not) )
            | (?P<word>{"|".join(tables()["respelled"]).replace("'", "['’]")})
        ) (?![\w-])""",
        re.IGNORECASE | re.VERBOSE,
    )


def _mended(found: re.Match[str]) -> str:
    written, verb = found[0], found["verb"]
    if word := found["word"]:
        usual = tables()["respelled"][word.lower().replace("’", "'")]
        return str(usual.upper() if word.isupper() else word[0] + usual[1:])
    if found["not"]:
        return written if verb.lower() in ("ca", "wo", "sha", "ai") else f"{verb} {found['not']}"
    if written.lower().replace("’", "'").endswith(" n't"):  # as a treebank has it, which the parser reads
        return written
    if found["t"] == "T" and not verb.isupper() and " " in written:  # Don T. Smith
        return written
    if written.lower() in listed("also words"):
        before = re.findall(r"\w+", found.string[max(found.start() - 20, 0) : found.start()].lower())[-1:]
        is_name = written.istitle() and bool(before)
        if (
            is_name
            or found.string.startswith(" to ", found.end())
            or listed("not after").intersection(before)
        ):
            return written
    return verb + ("N'T" if verb.isupper() and found["t"] == "T" else "n't")


def reaches_on(text: str) -> bool:
    """Whether the text has a negative, a condition or the like, which may govern what comes after it."""
    plain = mend(text).lower().replace("’", "'")
    words = (_WORD_OR_NT if "n't" in plain else _WORD).findall(plain)
    return not (listed("negatives").isdisjoint(words) and listed("reaching").isdisjoint(words))


def damaged_negative(words: Sequence[str]) -> str | None:
    """The word or words that may be a negative which the grammar would not see."""
    for index in compress(count(), map(_is_suspect, words)):
        if damaged := _damaged_at(words, index):
            return damaged
    return None


def _damaged_at(words: Sequence[str], index: int) -> str | None:
    word, before = words[index], words[index - 1].lower() if index else ""
    if word.lower() in ("nt", "n't", "n’t"):
        return None if before in listed("auxiliaries") else f"{before}{word}"
    if word.lower() in ("no", "no.") and words[index + 1 : index + 2] and words[index + 1][0].isdigit():
        return f"No {words[index + 1]}" if word == "No" and before[-1:].isalnum() else None  # a number?
    if _is_damaged(word):
        return word
    return f"{word}'" if _has_lost_its_t(words, index) else _spread_negative(words, index)


def _has_lost_its_t(words: Sequence[str], index: int) -> bool:
    """``didn'``, where the apostrophe closes no quotation."""
    is_stem = words[index].lower() + "t" in _contractions()
    return is_stem and "'" in words[index + 1 : index + 2] and "'" not in words[:index]


def _spread_negative(words: Sequence[str], start: int) -> str | None:
    """One that is spread over several words: ``ne ver``, ``didn - t``, ``n o t``."""
    letters = ""
    for end in range(start, min(start + 8, len(words))):
        part = _letters(words[end])
        letters += part
        if not (part or words[end] in "-'’`\"?;/\\_*") or letters not in _beginnings():
            break
        if end > start and part and letters in _whole():
            pieces = words[start : end + 1]
            return None if _is_rightly_apart(pieces, letters) else " ".join(pieces)
    return None


def _is_rightly_apart(pieces: Sequence[str], letters: str) -> bool:
    is_usual = pieces[-1].lower() in ("not", "nt", "n't", "n’t") and len(pieces) == 2
    is_chance = letters in _ALSO_APART and len(pieces[0]) == 2 == len(pieces)
    is_initial = pieces[-1] in ("T", "T.") and not pieces[0].isupper()
    return is_usual or is_chance or is_initial


@lru_cache(1 << 16)
def _is_suspect(word: str) -> bool:
    return _is_damaged(word) or _letters(word) in _beginnings() or word.lower() in ("n't", "n’t")


@lru_cache(1 << 16)
def _is_damaged(word: str) -> bool:
    lower = word.lower().replace("’", "'")
    if _FOREIGN.search(lower):
        return True
    if _is_taken_as_written(word, lower):
        return False
    if _RUN_TOGETHER.search(lower) and not lower.startswith(("http", "www.")):
        return True
    letters = _letters(word)
    if lower in listed("unreadable") or lower in _slips():
        return word.islower() or not word.isalpha() or lower in _slips()
    if letters == lower and letters not in _whole():  # most words end here
        return f"{letters}t" in _contractions()
    if re.match(r"nos?\.?\d|n0\b(?=.)|№", lower):  # a number
        return False
    if letters in _whole() or re.sub(r"\W*\d+\W*$", "", lower) in listed("negatives") - {"no"}:
        return lower != "no." and (lower not in listed("also words") or word.islower())
    return _has_negative_part(lower)


def _is_taken_as_written(word: str, lower: str) -> bool:
    if len(word) > _LONGEST_DAMAGED or lower in listed("negatives") or lower in listed("sound"):
        return True
    return " " in lower or (word.isupper() and len(word) < _SHORTEST_MISSPELLED - 1)  # "no one"; NO2, CNT


def _has_negative_part(lower: str) -> bool:
    """Whether a mark glues a negative to something else: ``not*really``, ``does-not``."""
    parts = re.split(r"[^a-z]+", lower)
    is_glued = re.search(r"[^a-z0-9.@/:'-]|^-|-$", lower) and not re.search(r"\w[./@]\w", lower)
    return (
        bool(is_glued and not _whole().isdisjoint(parts))
        or (parts[0] + "t" in _contractions() and parts[0] not in listed("sound"))
        or bool(re.search(r"n't.|(?:^|-)(?:do|does|did|is|was|are|were|will|shall)-not(?:-|$)(?!.*-)", lower))
    )


@lru_cache(1 << 16)
def _letters(word: str) -> str:
    if word.isascii() and word.isalpha():
        return word.lower()
    plain = unicodedata.normalize("NFKD", word).lower()
    return re.sub("[^a-z]", "", plain.translate(_LOOKALIKES)) if re.search("[a-z]", plain) else ""


@cache
def _contractions() -> frozenset[str]:
    return frozenset(f"{verb}nt" for verb in listed("auxiliaries"))


@cache
def _whole() -> frozenset[str]:
    return listed("negatives") | _contractions()


@cache
def _beginnings() -> frozenset[str]:
    return frozenset(word[:end] for word in _whole() for end in range(1, len(word) + 1))


@cache
def _slips() -> frozenset[str]:
    long = (word for word in _whole() if len(word) >= _SHORTEST_MISSPELLED)
    return frozenset(slip for word in long for slip in _slips_of(word) if len(slip) > 4) - _whole()


def _slips_of(word: str) -> Iterator[str]:
    """A letter left out, doubled, or swapped with the next."""
    for at, letter in enumerate(word):
        if at < len(word) - 1 and (letter, word[-2:]) != ("n", "nt"):
            yield word[:at] + word[at + 1 :]
        yield word[:at] + letter + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + letter + word[at + 2 :]
