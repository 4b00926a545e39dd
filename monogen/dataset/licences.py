"""What can be said about an input's licence from the input itself."""

import re
from pathlib import Path

from monogen.readers import Chunk

WORDNET = "WordNet 3.0 licence, copyright 2006 Princeton University"
_PMB = (
    "the Parallel Meaning Bank, by its name or layout: annotations ODC-BY 1.0, University of Groningen; "
    "texts under their own licences, mostly Tatoeba's CC BY 2.0 FR"
)
_NOT_STATED = "not stated (--licence records it)"
_PMB_DOCUMENT = re.compile(r"p\d\d/d\d{4}")
_PMB_NAME = re.compile(r"(?i)(?<![a-z])pmb(?![a-z])")


class Licences:
    """Watches the chunks of a run go by."""

    def __init__(self, inputs: list[str], stated: str | None) -> None:
        self._inputs = inputs
        self._stated = stated
        self._from_pmb = {name for name in inputs if _PMB_NAME.search(Path(name).name)}

    def note(self, chunk: Chunk) -> None:
        for record in (chunk[0], chunk[-1]):
            if _PMB_DOCUMENT.match(record.id):
                self._from_pmb.update(
                    name for name in self._inputs if record.path.startswith(name.rstrip("/"))
                )

    def sources(self) -> list[tuple[str, str]]:
        if not self._inputs:
            return [("WordNet 3.0's usage examples", WORDNET)]
        return [
            (short_name(name), self._stated or (_PMB if name in self._from_pmb else _NOT_STATED))
            for name in self._inputs
        ]


def short_name(path: str | Path) -> str:
    """A card gets published, so it does not say where on the user's disk a file lies."""
    return "standard input" if str(path) == "-" else Path(path).absolute().name
