"""The chart's table of type changes, roots and gaps."""

from functools import cache
from typing import NamedTuple

from monogen.ccg.category import Category, parse_category
from monogen.system.yaml_files import shipped_yaml


class Grammar(NamedTuple):
    type_changes: dict[Category, dict[Category, float]]
    roots: dict[Category, float]
    gaps: frozenset[Category]
    predicates: frozenset[Category]
    counting_words: frozenset[str]
    agent_words: frozenset[str]


@cache
def grammar() -> Grammar:
    table = shipped_yaml("parsing/chart.yaml")
    return Grammar(
        {parse_category(source): _costs(targets) for source, targets in table["type_changes"].items()},
        _costs(table["roots"]),
        frozenset(map(parse_category, table["gaps"])),
        frozenset(map(parse_category, table["predicates"])),
        frozenset(table["counting_words"]),
        frozenset(table["agent_words"]),
    )


def _costs(table: dict[str, str]) -> dict[Category, float]:
    return {parse_category(text): float(cost) for text, cost in table.items()}
