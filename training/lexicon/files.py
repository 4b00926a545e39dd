"""Where the tables go."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path

import msgspec

RESOURCES = Path(__file__).parents[2] / "resources" / "lexicon"


def write_counts(name: str, counts: object) -> None:
    """The same counts give the same bytes."""
    partial = RESOURCES / f"{name}.partial"
    text = json.dumps(msgspec.to_builtins(counts), sort_keys=True, separators=(",", ":"))
    partial.write_bytes(gzip.compress(text.encode(), mtime=0))
    partial.replace(RESOURCES / name)


def write_lines(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in ("# Made by `make lexicon`.", *lines))
    (RESOURCES / name).write_text(text, encoding="utf-8")
