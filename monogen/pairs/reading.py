"""Reads anybody's file of NLI pairs."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from monogen.errors import InputError
from monogen.inputs import Row, find_column, open_input, rows
from monogen.limits import MAX_MEMBER_BYTES
from monogen.pairs.labelled import LabelledPair
from monogen.pairs.labels import CONTRADICTION, ENTAILMENT, NEUTRAL, label_meanings, standard_label

_USUAL_COLUMNS = {
    "premise": (
        "premise",
        "sentence1",
        "sentence_a",
        "ori_sentence",
        "sent1",
        "s1",
        "text1",
        "text_a",
        "context",
    ),
    "hypothesis": ("hypothesis", "sentence2", "sentence_b", "new_sentence", "sent2", "s2", "text2", "text_b"),
    "label": ("gold_label", "label", "entailment_judgment", "entailment_label", "labels", "gold", "class"),
    "split": ("split", "semeval_set"),
    "phenomenon": ("phenomenon", "monotonicity", "logic", "section", "genre"),
}
_SPLITS = {
    "train": "train", "training": "train", "validation": "validation", "valid": "validation",
    "val": "validation", "dev": "validation", "trial": "validation", "test": "test",
}  # fmt: skip
_SUFFIXES = ("jsonl", "json", "tsv", "csv", "txt", "xml")
_FRACAS_ANSWERS = {"yes": ENTAILMENT, "unknown": NEUTRAL, "no": CONTRADICTION}


class Columns(NamedTuple):
    """The names of a file's columns where they are not the usual ones, and what its labels mean."""

    premise: str | None = None
    hypothesis: str | None = None
    label: str | None = None
    labels: str | None = None  # "entailment,neutral" names 0 and 1; "yes=entailment,no=neutral" any value


def read_pairs(path: str | Path, columns: Columns | None = None) -> Iterator[LabelledPair]:
    """Every row of a JSONL, TSV, CSV or FraCaS XML file, or of a folder of them, labelled or not."""
    in_folder, pair = Path(path).is_dir(), None
    files: Sequence[str | Path] = _pair_files(Path(path)) if in_folder else [path]
    for file in files:
        for pair in _read_file(file, columns or Columns(), _split_of(Path(file)) if in_folder else None):
            yield pair
    if pair is None:
        raise InputError("holds no pairs", str(path))


def _pair_files(folder: Path) -> list[Path]:
    """The files named for splits, or failing those every file that may hold pairs."""
    files = [
        file
        for file in sorted(folder.iterdir())
        if file.name.lower().removesuffix(".gz").rpartition(".")[2] in _SUFFIXES
        and not file.name.startswith(".")
        and file.is_file()
    ]
    if not files:
        raise InputError("holds no JSONL, TSV, CSV or XML file of pairs", str(folder))
    order = list(_SPLITS.values())
    return sorted(filter(_split_of, files), key=lambda file: order.index(_split_of(file) or "")) or files


def _split_of(file: Path) -> str | None:
    return _SPLITS.get(file.name.lower().removesuffix(".gz").rpartition(".")[0])


def _read_file(path: str | Path, columns: Columns, split: str | None) -> Iterator[LabelledPair]:
    with open_input(path) as source:
        if not source.is_parquet and re.match(r"\s*<(?:[?!]|fracas|problem)", source.head()):
            yield from _fracas(bytes(source.stream.buffer.read(MAX_MEMBER_BYTES)), source.name)
            return
        meanings = label_meanings(columns.labels)
        wanted = [*filter(None, columns[:3]), *(name for names in _USUAL_COLUMNS.values() for name in names)]
        for row in rows(source, wanted):
            if not isinstance(row, Row):
                raise row
            try:
                yield _pair(row.fields, _find_columns(tuple(row.fields), columns), meanings, split)
            except ValueError as error:
                raise InputError(str(error), source.name, row.line) from None


@lru_cache(maxsize=256)
def _find_columns(names: tuple[str, ...], columns: Columns) -> tuple[str, ...]:
    """The names as written of the columns in _USUAL_COLUMNS; "" for an optional one that is not there."""
    found = []
    for role, usual in _USUAL_COLUMNS.items():
        given = getattr(columns, role, None)
        name = find_column(names, [given] if given else usual)
        if name is None and (given or role in ("premise", "hypothesis")):
            present = ", ".join(names)[:200]
            raise ValueError(f"no {given or role} column among {present}; name the right one with --{role}")
        found.append(name or "")
    return tuple(found)


def _pair(
    fields: dict[str, Any], names: Sequence[str], meanings: dict[str, str], split: str | None
) -> LabelledPair:
    premise, hypothesis, value, own_split, phenomena = map(fields.get, names)
    if not (isinstance(premise, str | None) and isinstance(hypothesis, str | None)):
        raise ValueError(f"{names[0]} and {names[1]} must each be text")
    premise, hypothesis = (premise or "").strip(), (hypothesis or "").strip()
    label = standard_label(value) if premise and hypothesis else None
    if own_split and split is None:
        split = str(own_split).strip().lower()
        split = _SPLITS.get(split, split)
    source = fields.get("source")
    text = source.get("text") if isinstance(source, dict) else None
    return LabelledPair(
        premise,
        hypothesis,
        meanings.get(label, label) if label else None,
        fields,
        split,
        text if isinstance(text, str) else None,
        _phenomena(str(phenomena or "")),
    )


@lru_cache(maxsize=1024)
def _phenomena(tags: str) -> tuple[str, ...]:
    """MED's, HELP's and GLUE's tags, spelled as ours are: ``Upward monotone`` is ``upward``."""
    names = (re.sub(r"[\s_-]+", " ", tag).strip() for tag in re.split("[:;]", tags.lower()))
    return tuple(
        dict.fromkeys(n.replace("non mono", "nonmono").removesuffix(" monotone") for n in names if n)
    )


def _fracas(data: bytes, name: str) -> Iterator[LabelledPair]:
    from lxml import etree

    def text_of(element: Any) -> str:
        return "" if element is None else " ".join("".join(element.itertext()).split())

    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError as error:
        raise InputError(f"the XML is not well formed: {error.msg}", name, error.lineno) from None
    if next(root.iter("problem"), None) is None:
        raise InputError("has no <problem> elements: the only XML read as pairs is FraCaS's", name)
    section = ""
    for element in root.iter("comment", "problem"):
        if element.get("class") == "section":
            section = text_of(element).lower()
        elif element.tag == "problem":
            parts = tuple(map(text_of, element.iter("p")))
            premise, hypothesis = " ".join(parts), text_of(element.find("h"))
            label = (
                _FRACAS_ANSWERS.get(element.get("fracas_answer", "").lower())
                if parts and hypothesis
                else None
            )
            fields = {
                "id": element.get("id"), "section": section.partition(" ")[0], "premises": len(parts),
                "premise": premise, "hypothesis": hypothesis, "label": label,
            }  # fmt: skip
            yield LabelledPair(premise, hypothesis, label, fields, phenomena=_phenomena(section), parts=parts)
