"""Finds determiners and numerals among words, and orders them by strength."""

import math
import re
from collections.abc import Sequence
from functools import cache

import msgspec

from monogen.checker.knowledge import table
from monogen.checker.verdict import Relation
from monogen.lexicon.tables import items

LONGEST = 4  # words
_DIGITS = re.compile(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}")
_OFFSETS = {"n": 0, "n+1": 1, "n-1": -1}
_PARTITIVE = ["of", "the"]


class Determiner(msgspec.Struct, frozen=True):
    name: str  # its entry in determiners.yaml, or "" for a numeral
    count: tuple[float, float] | None = None
    noun: str = ""  # a pronoun's own
    presupposes: bool = False
    definite: bool = False
    free_choice: bool = False
    partitive: bool = False  # "two of the", which counts within a set that the sentence does not name


def read_determiner(words: Sequence[str], start: int) -> tuple[Determiner, int] | None:
    """The longest determiner at `start`, and where it ends."""
    if words[start] not in _first_words() and _number(words, start) is None:
        return None
    found = None
    for end in range(start, min(start + LONGEST, len(words)) + 1):
        text = " ".join(words[start:end])
        if text in _by_text() and (found is None or end > found[1]):
            found = _by_text()[text], end
        if (bounds := table("determiners")["numerals"].get(text)) and (number := _number(words, end)):
            found = Determiner("", _count(bounds, number[0])), number[1]
    if found and not found[0].noun and words[found[1] : found[1] + 2] == _PARTITIVE:
        return msgspec.structs.replace(found[0], partitive=True), found[1] + 2
    return found


def named(name: str, noun: str = "") -> Determiner:
    entry = table("determiners")["determiners"][name]
    count = _count(entry["count"]) if "count" in entry else None
    return Determiner(name, count, noun, "presupposes" in entry, "definite" in entry)


def is_definite(text: str) -> bool:
    determiner = _by_text().get(text)
    return determiner.definite if determiner else text in items(table("determiners")["possessive"])


def is_universal(text: str) -> bool:
    return text in _by_text() and _by_text()[text].name == "every"


def compare(old: Determiner, new: Determiner) -> Relation:
    if old.noun != new.noun:
        return Relation.UNEXPLAINED
    if _entails(old, new):
        return Relation.EQUIVALENT if _entails(new, old) else Relation.MORE_GENERAL
    return Relation.MORE_SPECIFIC if _entails(new, old) else Relation.UNEXPLAINED


def _entails(strong: Determiner, weak: Determiner) -> bool:
    if strong.name and strong.name == weak.name:
        return True
    if strong.count and weak.count and weak.count[0] <= strong.count[0] and strong.count[1] <= weak.count[1]:
        return True
    return any(_entails(weaker, weak) for weaker in _next_weaker(strong.name))


@cache
def _next_weaker(name: str) -> list[Determiner]:
    entries = table("determiners")["determiners"]
    if name and name not in entries:
        return [named("the")]
    return [named(weaker) for weaker in items(entries.get(name, {}).get("entails", ""))]


def _count(bounds: str, number: int = 0) -> tuple[float, float]:
    low, high = (
        number + _OFFSETS[bound] if bound in _OFFSETS else math.inf if bound == "*" else int(bound)
        for bound in bounds.split()
    )
    return low, high


def _number(words: Sequence[str], start: int) -> tuple[int, int] | None:
    """The value of "two hundred twenty five" or "1,200", and where it ends."""
    numbers, multipliers = table("determiners")["numbers"], table("determiners")["multipliers"]
    total = group = 0
    end = start
    for word in words[start:]:
        if end == start and _DIGITS.fullmatch(word):
            group = int(word.replace(",", ""))
        elif end == start and word == "a" and multipliers.keys() & words[start + 1 : start + 2]:
            group = 1
        elif word in numbers and group % 10 ** len(numbers[word]) == 0:
            group += int(numbers[word])
        elif word in multipliers and group:
            group *= int(multipliers[word])
            if int(multipliers[word]) >= 1000:
                total, group = total + group, 0
        else:
            break
        end += 1
    return (total + group, end) if total + group else None


@cache
def _by_text() -> dict[str, Determiner]:
    known = table("determiners")
    found = {
        text: named(name) for name, entry in known["determiners"].items() for text in items(entry["words"])
    }
    for text in items(known["pointing"]):
        found[text] = Determiner(text, presupposes=True, definite=True)
    for noun, kinds in known["pronouns"].items():
        found |= {text: named(name, noun) for name, texts in kinds.items() for text in items(texts)}
    for text in items(known["free_choice"]):
        found[text] = msgspec.structs.replace(found[text], free_choice=True)
    return found


@cache
def _first_words() -> frozenset[str]:
    return frozenset(text.partition(" ")[0] for text in (*_by_text(), *table("determiners")["numerals"]))
