"""Reading the tables in resources/lexicon/."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec

from monogen.system.yaml_files import shipped_yaml

T = TypeVar("T")
WORD_LISTS = ("entries/closed_classes.yaml", "entries/tags.yaml", "usage/restrictions.yaml")


def _read(name: str) -> bytes:
    return files("monogen.resources").joinpath("lexicon").joinpath(name).read_bytes()


def rows(name: str) -> Iterator[list[str]]:
    """The cells of each line of a tab-separated table, without its comments."""
    for line in _read(name).decode().splitlines():
        if line and not line.startswith("#"):
            yield line.split("\t")


def items(cell: str) -> tuple[str, ...]:
    """The members of a comma-separated list."""
    return tuple(filter(None, map(str.strip, cell.split(","))))


def read_counts(name: str, shape: type[T]) -> T:
    return msgspec.json.decode(gzip.decompress(_read(name)), type=shape)


@cache
def word_list(name: str) -> frozenset[str]:
    """A list in one of the files of WORD_LISTS."""
    return frozenset(items(_word_lists()[name]))


@cache
def _word_lists() -> dict[str, str]:
    return {name: cell for file in WORD_LISTS for name, cell in shipped_yaml(f"lexicon/{file}").items()}


def sets_by_word(pairs: Iterable[Sequence[str]]) -> dict[str, frozenset[str]]:
    """For each word in a pair's first list, all that stand in its second lists."""
    found: dict[str, frozenset[str]] = {}
    for words, members in pairs:
        for word in items(words):
            found[word] = found.get(word, frozenset()).union(items(members))
    return found
