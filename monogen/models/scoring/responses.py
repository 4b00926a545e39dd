"""Finds the answer in a row, however a provider's API or a test harness wraps it."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from monogen.system.spreadsheet import from_text
from monogen.system.tables import find_column
from monogen.system.yaml_files import shipped_yaml


@cache
def layout() -> dict[str, Any]:
    return dict(shipped_yaml("models/scoring/predictions.yaml"))


@lru_cache(maxsize=256)
def answer_column(names: tuple[str, ...]) -> str | None:
    return find_column(names, [*layout()["answer"], *["text"] * (len(names) == 1)])


def answer_text(value: object) -> str:
    """Empty for a request that failed. An object that is no envelope is the answer, as JSON."""
    if isinstance(value, list):
        return "\n".join(filter(None, map(answer_text, value)))
    if not isinstance(value, dict):
        return "" if value is None else from_text(str(value).strip())
    is_request = value.get("role") in ("user", "system")
    if (
        is_request
        or value.get("error")
        or value.get("thought") is True
        or value.get("type") in layout()["no_answer"]
    ):
        return ""
    is_answer = find_column(value, ["label", "answer"])
    inner = None if is_answer else find_column(value, layout()["envelope"])
    return answer_text(value[inner]) if inner else json.dumps(value, ensure_ascii=False, default=str)


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)
