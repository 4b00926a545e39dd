"""Quantities. Each is read once and whole: its bound, sign, numeral and unit."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from monogen.lexicon.entries import entry
from monogen.lexicon.tables import items
from monogen.syntax import Role, Span, Syntax
from monogen.system.yaml_files import shipped_yaml

_FIGURES = re.compile(r"(?:[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})(?:\.[0-9]{1,15})?")
_STARTS_AS_FIGURES = re.compile(r"[-+−±$£€]?\.?\d")
_LONGEST_BOUND = 3  # tokens


class Quantity(NamedTuple):
    """*More than 1.5 million tons*."""

    span: Span  # from the sign to the unit
    numeral: Span
    value: Fraction | None  # None for a range, a ratio, a signed number and whatever else is not read
    bound: str  # a key of `bounds` in quantities.yaml, or nothing


def quantities(syntax: Syntax) -> dict[int, Quantity]:
    """By the position of each of their words."""
    found: dict[int, Quantity] = {}
    for first in range(len(syntax.words)):
        if first not in found and _is_numeral(syntax, first):
            start = first
            while syntax.word(start - 1) in _listed("before a numeral") and start - 1 not in found:
                start -= 1
            end = _end_of_numeral(syntax, first)
            openings = (" ".join(syntax.words[i:start]) for i in range(max(start - _LONGEST_BOUND, 0), start))
            bound = next(filter(None, map(bounds().get, openings)), "")
            if syntax.word(start - 1) in _listed("bounds or prepositions") and _counts_time(syntax, first):
                bound = ""
            value = value_of(" ".join(syntax.words[start:end]))
            quantity = Quantity((start, _end_of_unit(syntax, first, end)), (start, end), value, bound)
            found |= dict.fromkeys(range(*quantity.span), quantity)
    return found


@lru_cache(1 << 16)  # it is asked of every word
def value_of(numeral: str) -> Fraction | None:
    """Of *two hundred and twenty-five*, *1,200* or *1.5 million*."""
    numbers, multipliers = _table()["numbers"], _table()["multipliers"]
    words = re.split(r" |(?<=[a-z])-", numeral)
    total = group = Fraction()
    for place, word in enumerate(words):
        if not place and _FIGURES.fullmatch(word):
            group = Fraction(word.replace(",", ""))
        elif not place and word == "a" and multipliers.keys() & words[1:2]:
            group = Fraction(1)
        elif word in numbers and group % 10 ** len(numbers[word]) == 0:
            group += int(numbers[word])
        elif word in multipliers and group:
            group *= int(multipliers[word])
            if int(multipliers[word]) >= 1000:
                total, group = total + group, Fraction()
        elif word != "and" or words[place - 1] not in multipliers or word == words[-1]:
            return None
    return total + group


@cache
def bounds() -> dict[str, str]:
    """*At least* gives ``>=``."""
    return {words: sign for sign, listed in _table()["bounds"].items() for words in items(listed)}


def _counts_time(syntax: Syntax, numeral: int) -> bool:
    return "time" in entry(syntax.tokens[syntax.governors[numeral]].lemma or "", "nouns")


def _is_numeral(syntax: Syntax, index: int) -> bool:
    if index >= len(syntax.words):
        return False
    token, word = syntax.tokens[index], syntax.words[index]
    if word[0].isalpha():
        # "One" is a pronoun too.
        return token.pos == "CD" or token.semtag == "QUC" or (value_of(word) or 0) > 1
    return bool(_STARTS_AS_FIGURES.match(word))


def _end_of_numeral(syntax: Syntax, first: int) -> int:
    end = first + 1
    while True:
        following = end + _length(syntax.words, end, "between numerals")
        is_sum = syntax.word(end) == "and" and value_of(" ".join(syntax.words[first : end + 2]))
        if _is_numeral(syntax, following) or syntax.word(following) in _listed("ending a numeral"):
            end = following + 1
        elif is_sum:
            end += 2
        else:
            return end


def _end_of_unit(syntax: Syntax, first: int, end: int) -> int:
    """A unit takes in the words before it: *3 business days*, *200 square metres*."""
    noun = syntax.governors[first]
    if noun >= end and syntax.roles[first] is Role.ATTRIBUTE and _is_unit(syntax, noun):
        end = noun + 1
    while length := _length(syntax.words, end, "after a numeral") or _is_unit(syntax, end):
        end += length
    return end


def _is_unit(syntax: Syntax, index: int) -> bool:
    is_tagged = index < len(syntax.words) and syntax.tokens[index].semtag in _listed("tags of units")
    return is_tagged and syntax.dependent(index, Role.OBJECT) is None  # "per" has that tag too


def _length(words: Sequence[str], start: int, name: str) -> int:
    """Of the listed item that starts here, in tokens; 0 if none does."""
    ends = (end for end in (start + 2, start + 1) if end <= len(words))
    return next((end - start for end in ends if " ".join(words[start:end]) in _listed(name)), 0)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(items(_table()[name]))


@cache
def _table() -> Any:
    return shipped_yaml("lexicon/quantities.yaml")
