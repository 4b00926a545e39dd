"""The dataset card: a README.md whose header lets `datasets.load_dataset` open the folder."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import yaml
from jinja2 import Environment, StrictUndefined

from monogen.dataset.ownership import HEADER, SIGNATURE
from monogen.dataset.recipe import Recipe
from monogen.dataset.tally import Tally
from monogen.pairs import PHENOMENA, SPLITS, Pair, Split
from monogen.system.terminal import printable

AUDITED_PAIRS = 400_000  # a split; the audit runs on one core, and more would not move its figures


@dataclass(frozen=True)
class Card:
    recipe: Recipe
    settings: dict[str, str]  # the options that shaped the pairs
    tally: Tally
    sources: Sequence[tuple[str, str]]  # each input's name and licence
    audit: dict[str, Any] | None
    example: Pair | None  # shows which of the optional fields the records have
    copies: dict[Split, str]  # the Parquet files that `datasets` is to read in place of the JSONL, if any

    @property
    def features(self) -> list[dict[str, Any]]:
        """The columns, as the header declares them."""
        return list(yaml.safe_load(self.documents([HEADER])[HEADER])["dataset_info"]["features"])

    def documents(self, names: Iterable[str]) -> dict[str, str]:
        """The text of each file: the card, or its header alone."""
        environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
        environment.filters.update(
            number="{:,}".format, percent="{:.1%}".format, text=_as_text, quoted=_quoted
        )
        template = files("monogen.resources").joinpath("dataset/card.md.jinja").read_text(encoding="utf-8")
        text = environment.from_string(template).render(
            vars(self),
            signature=SIGNATURE,
            version=version("monogen"),
            splits=SPLITS,
            phenomena=PHENOMENA,
            labels=self.tally.labels,
        )
        return {
            name: text.split("\n---\n")[0].removeprefix("---\n") + "\n" if name == HEADER else text
            for name in names
        }


def first_pair(paths: Iterable[Path]) -> Pair | None:
    for path in paths:
        with path.open("rb") as file:
            if line := file.readline():
                return msgspec.json.decode(line, type=Pair)
    return None


def labelled_texts(path: Path) -> Iterator[tuple[str, str, str]]:
    """What the card's audit reads of a split."""
    with path.open("rb") as file:
        pairs: Iterable[Pair] = map(msgspec.json.Decoder(Pair).decode, islice(file, AUDITED_PAIRS))
        yield from ((pair.premise, pair.hypothesis, pair.label) for pair in pairs)


def _quoted(text: str) -> str:
    """JSON's quoting will not do: YAML does not join the two escapes that it has for an emoji."""
    return yaml.safe_dump(text, default_style='"', width=sys.maxsize).strip()


def _as_text(text: str) -> str:
    return "".join(f"\\{letter}" if letter in "\\`*_[]<>|&" else letter for letter in printable(text))
