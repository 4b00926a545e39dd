"""Reading the tables in resources/lexicon/."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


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


def read_yaml(name: str) -> Any:
    import yaml

    # Every scalar stays a string: "on" and "no" are words here.
    return yaml.load(_read(name), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def read_counts(name: str, shape: type[T]) -> T:
    return msgspec.json.decode(gzip.decompress(_read(name)), type=shape)


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in words.yaml."""
    return frozenset(items(_word_lists()[name]))


@cache
def _word_lists() -> Any:
    return read_yaml("words.yaml")


def sets_by_word(pairs: Iterable[Sequence[str]]) -> dict[str, frozenset[str]]:
    """For each word in a pair's first list, all that stand in its second lists."""
    found: dict[str, frozenset[str]] = {}
    for words, members in pairs:
        for word in items(words):
            found[word] = found.get(word, frozenset()).union(items(members))
    return found
