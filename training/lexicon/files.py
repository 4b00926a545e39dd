"""Where the tables go."""

import gzip
import json
from pathlib import Path

import msgspec

RESOURCES = Path(__file__).parents[2] / "resources" / "lexicon"


def write_counts(name: str, counts: object) -> None:
    """The same counts give the same bytes."""
    partial = RESOURCES / f"{name}.partial"
    text = json.dumps(msgspec.to_builtins(counts), sort_keys=True, separators=(",", ":"))
    partial.write_bytes(gzip.compress(text.encode(), mtime=0))
    partial.replace(RESOURCES / name)
