"""The terms of a table with the columns child and parent."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from monogen.lexicon.taxonomy.concepts import Concept
from monogen.system.errors import InputError
from monogen.system.opening import InputFile
from monogen.system.tables import Row, find_column, rows
from monogen.system.terminal import printable
from monogen.system.yaml_files import shipped_yaml

_COLUMNS = ("child", "parent", "synonyms", "plural", "mass")
_YES, _NO = ("yes", "y", "true", "1", "x", "mass"), ("no", "n", "false", "0", "count")


def table_concepts(file: InputFile, skos_broader: bool) -> list[Concept]:
    table = list(_checked_rows(file))
    relations = _relation_columns(table)
    concepts, left_out = [], Counter[str]()
    for row in table:
        child, parent, synonyms, plural, mass = (_cell(row, name) for name in _COLUMNS)
        if not child:
            if parent:
                raise InputError(f"{parent!r} has no child in this row; fill it in", file.name, row.line)
            continue
        if mass and mass.lower() not in _YES + _NO:
            raise InputError(f"mass is yes or no, not {mass!r}", file.name, row.line)
        parents = linked = _several(parent)
        said = [_text(row.fields.get(column)) for column in relations]
        if parents and relations and not _means_kind(said, skos_broader):
            left_out[" ".join(filter(None, said)) or "an empty cell"] += 1
            linked = []
        is_mass = mass.lower() in _YES if mass else None
        concepts.append(
            Concept(child, child, _several(synonyms), linked, plural, is_mass, is_named_by_id=True)
        )
        concepts += (Concept(name, name, is_named_by_id=True) for name in parents)
    if left_out:
        counts = ", ".join(f"{count:,} with {name[:40]}" for name, count in left_out.most_common(5))
        message = (
            f"{file.name}: links are left out where the column {relations[0]} does not say is_a ({counts}); "
            "write is_a where each child is a parent"
        )
        logging.getLogger("monogen").warning("%s", printable(message))
    return concepts


def _checked_rows(file: InputFile) -> Iterator[Row]:
    for row in rows(file, _COLUMNS):
        if not isinstance(row, Row):
            raise row
        if not (find_column(row.fields, ["child"]) and find_column(row.fields, ["parent"])):
            found = ", ".join(row.fields)[:200]
            message = f"a taxonomy is OBO, RDF, or a table with the columns child and parent (found: {found})"
            raise InputError(message, file.name, row.line)
        yield row


def _relation_columns(table: Sequence[Row]) -> list[str]:
    """Those that say what a row's link means, known by their name or by what they hold."""
    known = _listed("kind") | _listed("broader") | _listed("other")
    return [
        name
        for name in dict.fromkeys(name for row in table for name in row.fields)
        if not find_column([name], _COLUMNS)
        and (
            not _listed("columns").isdisjoint([_plain(name), *re.findall("[a-z]+", name.lower())])
            or any(_plain(_text(row.fields.get(name))) in known for row in table)
        )
    ]


def _means_kind(cells: Sequence[str], skos_broader: bool) -> bool:
    """Of two such columns, one may hold only the relation's id."""
    said = set(map(_plain, cells))
    kinds = _listed("kind") | _listed("broader") if skos_broader else _listed("kind")
    return bool(said & kinds) and not said & _listed("other")


def _plain(relation: str) -> str:
    """``rdfs:subClassOf``, its IRI and ``Subclass of`` are one."""
    return re.sub(r"[\s_.'\"<>-]", "", re.sub(r"^<?(?:\w+://[^\s|;,]*[/#]|\w+:(?=\w))", "", relation)).lower()


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(shipped_yaml("lexicon/taxonomy/relations.yaml")[name].split())


def _cell(row: Row, column: str) -> str:
    return _text(row.fields.get(find_column(row.fields, [column]) or ""))


def _text(value: object) -> str:
    text = "|".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
    return " ".join(text.split())


def _several(cell: str) -> list[str]:
    return [name.strip() for name in re.split("[|;]", cell) if name.strip()]
