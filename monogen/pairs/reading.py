"""Reads anybody's NLI pairs: a file, a folder, or rows in memory."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from monogen.pairs.folders import SPLIT_NAMES, Member, list_folder
from monogen.pairs.keys import normalise
from monogen.pairs.labelled import LabelledPair
from monogen.pairs.labels import CONTRADICTION, ENTAILMENT, NEUTRAL, label_meanings, standard_label
from monogen.pairs.record import Pair
from monogen.system.errors import InputError
from monogen.system.files import StrPath
from monogen.system.limits import MAX_MEMBER_BYTES
from monogen.system.opening import open_input
from monogen.system.tables import Row, find_column, rows
from monogen.system.terminal import printable

PairSource = StrPath | Iterable[Pair | LabelledPair | Mapping[str, Any]]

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
_NESTED = ("edit", "source", "proof")  # the parts of our record that a CSV holds as JSON
_FRACAS_ANSWERS = {"yes": ENTAILMENT, "unknown": NEUTRAL, "no": CONTRADICTION}


class Columns(NamedTuple):
    """A file's columns where they are not the usual ones, what its labels mean, and its encoding."""

    premise: str | None = None
    hypothesis: str | None = None
    label: str | None = None
    labels: str | None = None  # "entailment,neutral" names 0 and 1; "yes=entailment,no=neutral" any value
    encoding: str | None = None


def read_pairs(
    source: PairSource, columns: Columns | None = None, *, everything: bool = False
) -> Iterator[LabelledPair]:
    """Every row, labelled or not, of a JSONL, Parquet, TSV, CSV or FraCaS XML file, or of a folder.

    Of a folder, the files named for splits are read, and a warning names any other. With `everything` all
    are read, and one that looks like data but cannot be read is an error.
    """
    columns, pair = columns or Columns(), None
    if not isinstance(source, str | os.PathLike):
        name, pairs = "the input", _in_memory(source, columns)
    elif (name := os.fspath(source)) != "-" and Path(name).is_dir():
        pairs = _read_folder(name, columns, everything)
    else:
        pairs = _read_file(name, columns)
    for pair in pairs:
        yield pair
    if pair is None:
        raise InputError("holds no pairs", name)


def _in_memory(items: Any, columns: Columns) -> Iterator[LabelledPair]:
    if hasattr(items, "itertuples"):  # a DataFrame, whose empty cells are NaN
        items = items.astype(object).where(items.notna(), None).to_dict("records")
    meanings = label_meanings(columns.labels)
    for number, item in enumerate(items, 1):
        try:
            if isinstance(item, LabelledPair):
                yield copy(item)
            elif isinstance(item, Mapping):
                fields = item.to_dict() if isinstance(item, Pair) else dict(item)
                _spell_out_claim(fields)
                yield _pair(fields, _find_columns(tuple(map(str, fields)), columns), meanings)
            else:
                raise ValueError(f"a {type(item).__name__}; give dicts with a premise and a hypothesis")
        except ValueError as error:
            raise InputError(str(error), f"row {number}") from None


def _read_folder(folder: str, columns: Columns, everything: bool) -> Iterator[LabelledPair]:
    groups, left_out = list_folder(folder, everything=everything)
    names = {member.path.with_name(member.stem) for group in groups for member in group}
    for member in left_out:
        if member.is_readable:
            _warn(f"{member.path} is left out, as it is named for no split; give it alone to read it")
            continue
        fault = InputError("is in a format that is not read; unpack it, or save it as CSV", str(member.path))
        if everything and member.is_data and member.path.with_name(member.stem) not in names:
            raise fault
        _warn(f"left out {fault}")
    if not groups:
        raise InputError("holds no JSONL, Parquet, TSV, CSV or XML file of pairs", folder)
    for group in groups:
        # SNLI has each split as JSONL and as text. A second format adds only what the first lacks.
        earlier: set[int] = set()
        for member in group:
            pairs = _read_member(
                member, columns, is_needed=member.is_data and (everything or len(groups) == 1)
            )
            yield from pairs if len(group) == 1 else _unseen(pairs, earlier)


def _read_member(member: Member, columns: Columns, *, is_needed: bool) -> Iterator[LabelledPair]:
    pair = None
    try:
        for pair in _read_file(member.path, columns):
            if member.is_plainly_named or not pair.split:
                pair.split = member.split
            yield pair
    except InputError as error:
        if pair is not None or is_needed or member.is_plainly_named:
            raise
        _warn(f"left out {error}")


def _unseen(pairs: Iterable[LabelledPair], earlier: set[int]) -> Iterator[LabelledPair]:
    own = set()
    for pair in pairs:
        own.add(key := hash((normalise(pair.premise), normalise(pair.hypothesis))))
        if key not in earlier:
            yield pair
    earlier |= own


def _warn(message: str) -> None:
    import logging

    logging.getLogger("monogen").warning("%s", printable(message))


def _read_file(path: StrPath, columns: Columns) -> Iterator[LabelledPair]:
    with open_input(path, encoding=columns.encoding) as file:
        if not file.is_parquet and re.match(r"\s*<(?:[?!]|fracas|problem)", file.head()):
            yield from _fracas(file.stream.read(MAX_MEMBER_BYTES), file.name)
            return
        meanings = label_meanings(columns.labels)
        wanted = [*filter(None, columns[:3]), *(name for names in _USUAL_COLUMNS.values() for name in names)]
        for row in rows(file, wanted):
            if not isinstance(row, Row):
                raise row
            _spell_out_claim(row.fields)
            try:
                yield _pair(row.fields, _find_columns(tuple(row.fields), columns), meanings)
            except ValueError as error:
                raise InputError(str(error), file.name, row.line) from None


def _spell_out_claim(fields: dict[str, Any]) -> None:
    """A line of `monogen claims` is a pair in which the passage, or else the source, entails the claim."""
    if "text" in fields and "proof" in fields and isinstance(source := fields.get("source"), dict):
        premise = fields.get("passage") or source.get("text")
        pair = {"premise": premise, "hypothesis": fields["text"], "label": ENTAILMENT, "phenomenon": "claim"}
        fields |= pair | fields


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


def _pair(fields: dict[str, Any], names: Sequence[str], meanings: dict[str, str]) -> LabelledPair:
    premise, hypothesis, value, own_split, phenomena = map(fields.get, names)
    if not (isinstance(premise, str | None) and isinstance(hypothesis, str | None)):
        raise ValueError(f"{names[0]} and {names[1]} must each be text")
    premise, hypothesis = (premise or "").strip(), (hypothesis or "").strip()
    label = standard_label(value) if premise and hypothesis else None
    split = str(own_split).strip().lower() if own_split else ""
    for name in _NESTED:
        if isinstance(cell := fields.get(name), str) and cell.startswith(("[{", '{"', "[]")):
            with suppress(msgspec.DecodeError, RecursionError):
                fields[name] = msgspec.json.decode(cell)
    source, proof = fields.get("source"), fields.get("proof")
    text = source.get("text") if isinstance(source, dict) else None
    return LabelledPair(
        premise,
        hypothesis,
        meanings.get(label, label) if label else None,
        fields,
        SPLIT_NAMES.get(split, split) or None,
        text if isinstance(text, str) else None,
        _phenomena(str(phenomena or "")),
        steps=len(proof) if isinstance(proof, list) else None,
    )


@lru_cache(maxsize=1024)
def _phenomena(tags: str) -> tuple[str, ...]:
    """MED's, HELP's and GLUE's tags, spelled as ours are: ``Upward monotone`` is ``upward``."""
    names = (re.sub(r"[\s_-]+", " ", tag).strip() for tag in re.split("[:;]", tags.lower()))
    return tuple(
        dict.fromkeys(n.replace("non mono", "nonmono").removesuffix(" monotone") for n in names if n)
    )


def _fracas(text: str, name: str) -> Iterator[LabelledPair]:
    from lxml import etree

    def text_of(element: Any) -> str:
        return "" if element is None else " ".join("".join(element.itertext()).split())

    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
        root = etree.fromstring(text.encode(errors="replace"), parser)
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
