"""The dataset card: a README.md whose header lets `datasets.load_dataset` open the folder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, StrictUndefined

from monogen.dataset.recipe import Recipe
from monogen.dataset.tally import Tally
from monogen.pairs import PHENOMENA, SPLITS, Pair
from monogen.terminal import printable

AUDITED_PAIRS = 400_000  # a split; the audit runs on one core, and more would not move its figures

_SIGNATURE = "<!-- Written by monogen generate, which replaces this file on every run. -->"


@dataclass(frozen=True)
class Card:
    recipe: Recipe
    settings: dict[str, str]  # the options that shaped the pairs
    tally: Tally
    sources: Sequence[tuple[str, str]]  # each input's name and licence
    audit: dict[str, Any] | None

    def documents(self, folder: Path) -> dict[str, str]:
        """The files to write, by name. Someone else's README.md is left alone."""
        environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
        environment.filters.update(number="{:,}".format, percent="{:.1%}".format, text=_as_text)
        template = files("monogen.resources").joinpath("dataset/card.md.jinja").read_text(encoding="utf-8")
        text = environment.from_string(template).render(
            vars(self),
            signature=_SIGNATURE,
            version=version("monogen"),
            splits=SPLITS,
            phenomena=PHENOMENA,
            labels=self.tally.labels,
        )
        readme = folder / "README.md"
        if not readme.exists() or (readme.is_file() and _SIGNATURE.encode() in readme.read_bytes()):
            documents = {readme.name: text}
        else:
            documents = {"DATASET_CARD.md": text}
        if readme.name not in documents or (folder / ".huggingface.yaml").exists():
            documents[".huggingface.yaml"] = text.split("---\n")[1]  # where `datasets` looks next
        return documents


def labelled_texts(path: Path) -> Iterator[tuple[str, str, str]]:
    """What the card's audit reads of a split."""
    with path.open("rb") as file:
        pairs: Iterable[Pair] = map(msgspec.json.Decoder(Pair).decode, islice(file, AUDITED_PAIRS))
        yield from ((pair.premise, pair.hypothesis, pair.label) for pair in pairs)


def _as_text(text: str) -> str:
    return "".join(f"\\{letter}" if letter in "\\`*_[]<>|&" else letter for letter in printable(text))
