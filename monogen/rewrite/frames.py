"""Frames that nest a sentence under more operators, for sets that test depth."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from monogen.ccg import Node, parse_category
from monogen.natlog import Edit, EditKind
from monogen.natlog.edit import Joined, Piece, Retyped, Word
from monogen.natlog.edits.forms import agreement
from monogen.polarity import Relation
from monogen.rewrite.chains import followed
from monogen.rewrite.features import FEATURES
from monogen.rewrite.moves import Site, embeddable
from monogen.rewrite.records import Options, TwinKind
from monogen.rewrite.twins import Variant
from monogen.system.yaml_files import shipped_yaml

_STACKS = 3  # tried for a group, times the square of its changes: long chains are scarce


def framed(
    source: Variant, twins: list[Variant], changes: int, options: Options, rng: Random
) -> Iterator[Variant]:
    """The source or a twin, inside at most one frame of each layer."""
    inner = [source, *(twin for twin in twins if twin.twin[0] in _frames()["inner twins"].split())]
    is_simple = set(_frames()["resisting"].split()).isdisjoint(source.analysis.syntax.words)
    for _ in range(_STACKS * changes**2 * is_simple):
        variant = rng.choice(inner)
        for layer in _frames()["layers"]:
            if layer["kind"] in options.twins and rng.random() < float(layer["chance"]):
                variant = _inside(variant, layer, rng) or variant
        yield variant


def _inside(variant: Variant, layer: dict[str, Any], rng: Random) -> Variant | None:
    analysis = variant.analysis
    clause, site = embeddable(analysis), Site(analysis.syntax.root, None)
    if clause is None or clause is analysis.sentence.derivation:
        return None
    pattern, *number = rng.choice(layer["frames"])
    if not all(FEATURES[name](analysis, site) for name in layer["needs"].split()):
        return None
    hole, words = clause, {}
    if number:  # the frame brings a subject of its own
        if (
            len(clause.children) != 2
            or clause.children[0].end != 1
            or analysis.syntax.subjects.get(site.verb) != 0
        ):
            return None
        hole, words = clause.children[1], agreement(analysis, site.verb, number[0])
    phrases = ((clause, _piece(pattern, hole, rng)),)
    edit = Edit(
        EditKind.OTHER, Relation.INDEPENDENT, site.verb, (0, 1), words=tuple(words.items()), phrases=phrases
    )
    return followed(variant, analysis.after(edit), TwinKind(layer["kind"]))


def _piece(pattern: Any, hole: Node, rng: Random) -> Piece:
    if isinstance(pattern, list):
        pieces = [_piece(part, hole, rng) for part in pattern]
        return Joined(pieces[0], pieces[1]) if pieces[1:] else Retyped(parse_category("np"), pieces[0])
    if pattern in _frames()["choices"]:
        return _piece(rng.choice(_frames()["choices"][pattern]), hole, rng)
    if pattern == "_":
        return hole
    category, tag = _frames()["words"][pattern].split()
    return Word(pattern, parse_category(category), pattern, tag)


@cache
def _frames() -> Any:
    return shipped_yaml("rewrite/frames.yaml")
