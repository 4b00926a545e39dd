"""The lexical entries of a user's operator file: reading them, and writing one as a line to paste."""

import re
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, get_args

import msgspec
import yaml

from monogen.lexicon.entries import WordClass
from monogen.lexicon.entries.notation import fault_in
from monogen.system.errors import InputError
from monogen.system.terminal import printable

_CLASSES: dict[str, WordClass] = {name.removesuffix("s"): name for name in get_args(WordClass)}
_FIELDS = (*_CLASSES, "says", "example")
_SAMPLE = '- {verb: dodge, says: object=down, example: "Tom dodged questions↓."}'
_NEEDS_NO_QUOTES = re.compile(r"\w[\w =-]*")
# "n=12" and "why?" are text: no entry makes a mark =, and few make one unknown.
_ARROW, _ARROW_OR_UNKNOWN = re.compile(r"(?<=\w)([↑↓])"), re.compile(r"(?<=\w)([↑↓?])")


class OwnEntry(msgspec.Struct, frozen=True):
    word_class: WordClass
    lemma: str
    says: tuple[str, ...]  # features, such as "object=up"
    example: str

    @property
    def name(self) -> str:
        return f'{self.word_class.removesuffix("s")} "{self.lemma}"'

    @property
    def pieces(self) -> list[str]:
        """The example's text and its arrows, in turn."""
        says_unknown = any("=unknown" in feature for feature in self.says)
        return (_ARROW_OR_UNKNOWN if says_unknown else _ARROW).split(self.example)

    @property
    def line(self) -> str:
        """Indented alike wherever it is shown, since YAML wants that of the lines of one list."""
        word = f"{self.word_class.removesuffix('s')}: {_scalar(self.lemma)}"
        return f"  - {{{word}, says: {_scalar(' '.join(self.says))}, example: {_quoted(self.example)}}}"


def _scalar(text: str) -> str:
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else _quoted(text)


def _quoted(text: str) -> str:
    # What `printable` spells out, YAML reads back.
    return printable(yaml.dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).rstrip("\n"))


def read_entries(lines: Any, path: str) -> tuple[OwnEntry, ...]:
    """From what stands under ``entries:``."""
    if not isinstance(lines, list):
        raise InputError(f"entries: expected a list with a line for each word, such as {_SAMPLE}", path)
    entries = tuple(_read(line, f"entry {number}", path) for number, line in enumerate(lines, 1))
    prepositions = {entry.lemma for entry in entries if entry.word_class == "prepositions"}
    said: dict[tuple[str, str], str] = {}
    for number, entry in enumerate(entries, 1):
        place = f"entry {number} ({entry.name})"
        for feature in entry.says:
            if fault := fault_in(feature, prepositions):
                raise InputError(f"{place}: {fault}", path)
            if (earlier := said.setdefault((entry.name, feature.partition("=")[0]), feature)) != feature:
                raise InputError(f"{place}: both {earlier} and {feature} are given; keep one", path)
        if len(entry.pieces) == 1:
            advice = "put ↑ or ↓ right after a word that the entry marks"
            raise InputError(f"{place}: its example has no arrow; {advice}", path)
    return entries


def _read(line: Any, place: str, path: str) -> OwnEntry:
    def fault(message: str) -> InputError:
        return InputError(f"{place}: {message}", path)

    if not isinstance(line, dict):
        raise fault(f"expected a line such as {_SAMPLE}")
    fields = {key.lower(): value for key, value in line.items()}
    for key, value in fields.items():
        if key not in _FIELDS:
            raise fault(_about_field(key, value))
        if not isinstance(value, str):
            raise fault(f'"{key}" takes text, as in {_SAMPLE}')
    named = [key for key in _CLASSES if fields.get(key, "").strip()]
    if len(named) != 1:
        raise fault(f"give one word, under one of {', '.join(_CLASSES)}")
    if missing := [key for key in ("says", "example") if not fields.get(key, "").strip()]:
        raise fault(f'it needs "{missing[0]}", as in {_SAMPLE}')
    lemma = " ".join(fields[named[0]].lower().replace("’", "'").split())
    says = tuple(fields["says"].lower().split())
    return OwnEntry(_CLASSES[named[0]], lemma, says, " ".join(fields["example"].split()))


def _about_field(key: str, value: Any) -> str:
    if close := get_close_matches(key, _FIELDS, n=1, cutoff=0.7):
        return f'there is no field "{key}"; did you mean "{close[0]}"?'
    if not value:
        return f'a comma cuts "{key}" off; put only spaces between features, and quotes around the example'
    return f'there is no field or word class "{key}"; use {", ".join(_FIELDS)}'


def features_of(entries: Iterable[OwnEntry]) -> dict[tuple[str, WordClass], str]:
    """A word may have several lines."""
    found: dict[tuple[str, WordClass], list[str]] = {}
    for entry in entries:
        found.setdefault((entry.lemma, entry.word_class), []).extend(entry.says)
    return {word: " ".join(features) for word, features in found.items()}
