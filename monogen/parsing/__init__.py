"""Clean sentences to derivations: the built-in parser, or depccg."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol

from monogen.ccg import Sentence
from monogen.parsing.segments import Segment

_MODULES = {"builtin": "monogen.parsing.builtin", "depccg": "monogen.parsing.depccg_parser"}
PARSERS = tuple(_MODULES)


class Parser(Protocol):
    def parse(self, segments: Sequence[Segment]) -> Iterator[Sentence]: ...


def load_parser(name: str, model: Path | None) -> Parser:
    parser: Parser = import_module(_MODULES[name]).load(model)
    return parser
