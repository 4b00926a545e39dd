"""CCG categories: immutable, interned values, spelled as the PMB spells them."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

FORWARD = "/"
BACKWARD = "\\"
MAX_CATEGORY_CHARACTERS = 400

_PUNCTUATION = frozenset({".", ",", ";", ":", "lrb", "rrb", "lqu", "rqu"})
_SPELLED_OUT = {"period": ".", "comma": ",", "semi": ";", "semicolon": ";", "colon": ":"}
_PIECE = re.compile(r"\s*(?:([()/\\])|([A-Za-z]+)(?:\[([^\]]*)\]|:(\w+))?|'?([.,;:])'?)")


class CategoryError(ValueError):
    """A text that does not spell a category."""

    def __init__(self, text: str) -> None:
        super().__init__(f"{text[:80]!r} is not a CCG category")
        self.text = text


class Category:
    """An atom such as ``s:dcl``, or a functor such as ``(s:dcl\\np)/np``.

    Make one with `parse_category`, `atom` or `functor`. Equal categories are one object, so compare with
    ``is``. An atom has no slash, and is its own `result`, `argument` and `target`.
    """

    __slots__ = (
        "argument", "arity", "feature", "is_modifier", "is_punctuation", "name", "result", "shape", "slash",
        "target", "text",
    )  # fmt: skip

    text: str
    name: str  # of the atom that is left when every argument is given: "s" for (s:dcl\np)/np
    feature: str  # of that same atom: "dcl"
    target: Category  # that atom
    slash: str
    result: Category
    argument: Category
    arity: int
    shape: Category  # the category without features
    is_modifier: bool  # X/X or X\X
    is_punctuation: bool

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"parse_category({self.text!r})"

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        return parse_category, (self.text,)


_interned: dict[str, Category] = {}


def atom(name: str, feature: str = "") -> Category:
    text = f"{name}:{feature}" if feature else name
    if known := _interned.get(text):
        return known
    new = Category()
    new.text, new.name, new.feature, new.slash, new.arity = text, name, feature, "", 0
    new.result = new.argument = new.target = new
    new.shape = atom(name) if feature else new
    new.is_modifier, new.is_punctuation = False, name in _PUNCTUATION
    return _interned.setdefault(text, new)


@cache
def functor(result: Category, slash: str, argument: Category) -> Category:
    text = slash.join(f"({part.text})" if part.slash else part.text for part in (result, argument))
    if known := _interned.get(text):
        return known
    new = Category()
    new.text, new.name, new.feature, new.target = text, result.name, result.feature, result.target
    new.result, new.slash, new.argument, new.arity = result, slash, argument, result.arity + 1
    featureless = result.shape is result and argument.shape is argument
    new.shape = new if featureless else functor(result.shape, slash, argument.shape)
    new.is_modifier, new.is_punctuation = result is argument, False
    return _interned.setdefault(text, new)


@lru_cache(maxsize=1 << 14)
def parse_category(text: str) -> Category:
    """Read a category in the PMB's, CCGbank's, C&C's or Jigg's spelling."""
    spelled = text.strip()
    # CCGbank writes the half-built coordination X\X as X[conj].
    if spelled.endswith("[conj]") and len(spelled) <= MAX_CATEGORY_CHARACTERS:
        conjunct = parse_category(spelled.removesuffix("[conj]"))
        return functor(conjunct, BACKWARD, conjunct)
    if len(spelled) > MAX_CATEGORY_CHARACTERS or _PIECE.sub("", spelled):
        raise CategoryError(text)
    pieces = [symbol or _spelled_atom(name or mark, bracketed or suffixed)
              for symbol, name, bracketed, suffixed, mark in _PIECE.findall(spelled)]  # fmt: skip
    pieces.reverse()
    category = _read_functor(pieces, text)
    if pieces:
        raise CategoryError(text)
    return category


def _spelled_atom(name: str, feature: str) -> Category:
    name, feature = name.lower(), feature.removesuffix("=true")
    # Variables (X, _G123) and CCGbank's "non-bare" say nothing that the PMB's spelling keeps.
    if feature == "nb" or not (feature.isalpha() and feature.islower()):
        feature = ""
    return atom(_SPELLED_OUT.get(name, name), feature)


def _read_functor(pieces: list[str | Category], text: str) -> Category:
    category = _read_operand(pieces, text)
    while pieces and pieces[-1] in (FORWARD, BACKWARD):
        category = functor(category, str(pieces.pop()), _read_operand(pieces, text))
    return category


def _read_operand(pieces: list[str | Category], text: str) -> Category:
    piece = pieces.pop() if pieces else None
    if isinstance(piece, Category):
        return piece
    if piece == "(":
        category = _read_functor(pieces, text)
        if pieces and pieces.pop() == ")":
            return category
    raise CategoryError(text)


N = atom("n")
NP = atom("np")
PP = atom("pp")
S = atom("s")
CONJ = atom("conj")
VP = functor(S, BACKWARD, NP)
