"""What the tagger is told about each word: its row in the embedding table, its shape, and any compound."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count, groupby, pairwise

import msgspec

from monogen.parsing.words import normal_form

SHAPES = 5
COMPOUND_ROLES = 5  # none; first or later word of a noun; first or later word of another expression
LONGEST_COMPOUND = 4
_CAPITALS = 2
_SHOUTED = 3  # so many words in capitals in a row are emphasis, and not abbreviations
_DIGIT = re.compile(r"\d")


class Tables(msgspec.Struct, frozen=True):
    """The part of a model that is text."""

    categories: list[str]
    semtags: list[str]
    tags: list[str]  # Penn Treebank
    relations: list[str]  # Universal Dependencies
    words: list[str]
    endings: list[str]  # stand for the words that are not listed; the first is ""
    noun_compounds: list[str]
    other_compounds: list[str]
    lemmas: dict[str, dict[str, str]]  # by word class (n, v, a), for the forms that are not their own lemma


def ending(form: str) -> str:
    return _DIGIT.sub("0", form[-4:] if form[-4:].isdigit() else form[-3:])


def shape(word: str) -> int:
    if word[0].isupper():
        return _CAPITALS if word.isupper() and len(word) > 1 else 1
    return 3 if word[0].isdigit() else 4 if "-" in word else 0


def continues_compound(traits: int) -> bool:
    return traits // SHAPES in (2, 4)


def _unshout(words: Sequence[str], shapes: list[int]) -> None:
    """Read "NO WARRANTY IS GIVEN" as if it were in small letters."""
    for _, group in groupby(range(len(words)), lambda index: words[index] == words[index].upper()):
        run = list(group)
        if sum(shapes[index] == _CAPITALS for index in run) >= _SHOUTED:
            for index in run:
                shapes[index] = shape(words[index].lower())


class Vocabulary:
    def __init__(self, tables: Tables) -> None:
        self._rows = {word: row for row, word in enumerate(tables.words, len(tables.endings))}
        self._ending_rows = {text: row for row, text in enumerate(tables.endings)}
        self._compounds = dict.fromkeys(tables.other_compounds, 3) | dict.fromkeys(tables.noun_compounds, 1)
        self._openings = {tuple(compound.split(" ", 2)[:2]) for compound in self._compounds}
        self._describe = lru_cache(1 << 15)(self._description)

    def encode(self, words: Sequence[str]) -> tuple[Sequence[int], list[int]]:
        """Each word's row, and one number for its shape and its place in a listed compound."""
        forms, rows, shapes = zip(*map(self._describe, words), strict=True)
        traits = list(shapes)
        if shapes.count(_CAPITALS) >= _SHOUTED:
            _unshout(words, traits)
        if not self._openings.isdisjoint(pairwise(forms)):
            self._mark_compounds(forms, traits)
        return rows, traits

    def ending_row(self, form: str) -> int:
        return self._ending_rows.get(ending(form), 0)

    def _description(self, word: str) -> tuple[str, int, int]:
        form = normal_form(word)
        return form, self._rows.get(form) or self.ending_row(form), shape(word)

    def _mark_compounds(self, forms: Sequence[str], traits: list[int]) -> None:
        free = 0
        for start in compress(count(), map(self._openings.__contains__, pairwise(forms))):
            for end in range(min(start + LONGEST_COMPOUND, len(forms)), start + 1, -1):
                if start >= free and (role := self._compounds.get(" ".join(forms[start:end]))):
                    for index in range(start, end):
                        traits[index] += SHAPES * (role + (index > start))
                    free = end
