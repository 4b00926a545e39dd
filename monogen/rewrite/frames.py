"""Puts a sentence under further operators, by grafting it into a frame of resources/rewrite/frames.yaml."""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

import msgspec

from monogen.ccg import Node
from monogen.ccg.category import NP, VP
from monogen.natlog import Analysis, Edit, EditKind
from monogen.natlog.edit import Piece
from monogen.natlog.edits.forms import agreement, person_of
from monogen.natlog.edits.pieces import CLAUSE, borrowed, in_form, nodes, with_conjuncts
from monogen.polarity import Polarity, Relation
from monogen.readers.stream import parse
from monogen.rewrite.chains import followed
from monogen.rewrite.fillers import filled
from monogen.rewrite.moves import Site, embeddable, with_any
from monogen.rewrite.records import Options, TwinKind
from monogen.rewrite.twins import Variant
from monogen.system.yaml_files import shipped_yaml

_NATURAL_DEPTH = 2  # up to this, a sentence takes one frame
_TRIES = 16  # for a group
_PLANS = 30  # drawn for a stack, until one has the flips that are wanted
_CHANCE = 0.55  # that a stack has a frame of one kind
_NEW_SUBJECTS = (TwinKind.SUBJECT, TwinKind.RESTRICTOR)
_FORMS = {"slept": None, "sleep": ("VB", "b"), "sleeping": ("VBG", "ng")}


class Frame(msgspec.Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    kind: TwinKind
    text: str
    flips: int
    needs: str = ""
    unless: str = ""
    weight: float = 1.0
    stiff: bool = False


class Parsed(NamedTuple):
    """A filled frame. Its gaps are the clause, or else the verb phrase and perhaps the subject."""

    analysis: Analysis
    verb: int
    predicate: Node
    subject: Node | None
    clause: Node | None


@cache
def frames() -> list[Frame]:
    listed = _table()["frames"].items()
    return [
        msgspec.convert({"kind": kind, **each}, Frame, strict=False) for kind, own in listed for each in own
    ]


def framed(source: Variant, twins: list[Variant], options: Options, rng: Random) -> Iterator[Variant]:
    """The source or a twin of it, inside one frame or, for a deep recipe, a few."""
    if options.max_depth <= 1 or _resists(source):
        return
    inner = [twin for twin in twins if twin.twin[0] in _table()["inner twins"].split()]
    is_deep = options.max_depth > _NATURAL_DEPTH
    allowed = [frame for frame in frames() if frame.kind in options.twins and (is_deep or not frame.stiff)]
    for turn in range(bool(allowed) * (options.max_depth + 1 if is_deep else _TRIES)):
        start = rng.choice([source, rng.choice(inner or [source])])
        if is_deep:  # one for each depth
            variant = _stacked(start, allowed, turn - (start is not source), rng)
        else:  # drawn from all, or the few that fit any sentence would be everywhere
            variant = _inside_if_it_fits(start, _drawn(allowed, rng), rng)
        if variant is not start:
            yield variant


def _stacked(variant: Variant, allowed: list[Frame], flips: int, rng: Random) -> Variant:
    """Inside frames that add up to these flips, as far as they fit."""
    kinds = [[*of_a_kind] for _, of_a_kind in groupby(allowed, key=lambda frame: frame.kind)]
    fitting = [own for each in kinds if (own := [frame for frame in each if _fits(variant, frame)])]
    for _ in range(_PLANS):
        plan = [_drawn(each, rng) for each in fitting if rng.random() < _CHANCE]
        is_possible = sum(frame.kind in _NEW_SUBJECTS for frame in plan) <= 1
        if is_possible and plan and sum(frame.flips for frame in plan) == flips:
            return reduce(lambda inner, frame: _inside_if_it_fits(inner, frame, rng), plan, variant)
    return variant


def _drawn(choices: list[Frame], rng: Random) -> Frame:
    return rng.choices(choices, [frame.weight for frame in choices])[0]


def _resists(variant: Variant) -> bool:
    words, marks = variant.analysis.syntax.words, variant.analysis.marked.marks
    # Where nothing is denied, "any" means every, and a frame might turn it into some.
    is_free = any(
        word in _table()["free choice"].split() and mark.polarity is not Polarity.DOWN
        for word, mark in zip(words, marks, strict=True)
    )
    return is_free or not set(_table()["resisting"].split()).isdisjoint(words)


def _fits(variant: Variant, frame: Frame) -> bool:
    return variant.fits(frame.needs, frame.unless, Site(variant.analysis.syntax.root, None))


def _inside_if_it_fits(variant: Variant, frame: Frame, rng: Random) -> Variant:
    is_fit = _fits(variant, frame) and not _resists(variant)
    return (is_fit and inside(variant, frame, filled(frame.text, rng))) or variant


def inside(variant: Variant, frame: Frame, text: str) -> Variant | None:
    """`text` is the frame's, with its gaps filled."""
    analysis, parsed = variant.analysis, _parsed(text, frame.flips)
    clause, verb = embeddable(analysis), analysis.syntax.root
    if parsed is None or clause is None or clause is analysis.sentence.derivation:
        return None
    gaps: dict[int, Piece] = {}
    # Another frame's verb may stand between this one and "some".
    words = with_any(analysis, verb) if frame.flips % 2 and TwinKind.EMBEDDING not in variant.twin else {}
    if parsed.clause:
        gaps[id(parsed.clause)] = clause
    elif [child.category.shape for child in clause.children] == [NP, VP]:
        gaps[id(parsed.subject)], gaps[id(parsed.predicate)] = clause.children
        if form := _FORMS[parsed.analysis.syntax.words[parsed.verb]]:
            words |= in_form(analysis, with_conjuncts(analysis, verb), *form)
        elif not parsed.subject:
            words |= agreement(
                analysis, verb, person_of(parsed.analysis, parsed.analysis.syntax.subjects[parsed.verb])
            )
    else:
        return None
    whole = parsed.analysis.sentence.derivation
    assert whole is not None
    phrases = ((clause, borrowed(parsed.analysis, whole, {}, gaps)),)
    edit = Edit(
        EditKind.OTHER, Relation.INDEPENDENT, verb, (0, 1), words=tuple(words.items()), phrases=phrases
    )
    return followed(variant, analysis.after(edit), frame.kind)


@lru_cache(maxsize=8192)
def _parsed(text: str, flips: int) -> Parsed | None:
    (sentence,) = parse(text)
    if sentence.derivation is None or sentence.error:
        return None
    # Without its stop, since the sentence brings its own. What the parser doubts, `flips` confirms.
    last = len(sentence.tokens) - 1
    analysis = Analysis(msgspec.structs.replace(sentence, doubts=(), doubt_heads=()))
    analysis = analysis.after(
        Edit(EditKind.OTHER, Relation.EQUIVALENT, last, (last, last + 1), words=((last, None),))
    )
    words = analysis.syntax.words
    verb = next(index for index, word in enumerate(words) if word in _FORMS)
    mark, he = analysis.marked.marks[verb], words.index("he") if "he" in words else -1
    predicate, subject, clause = (
        next((node for node in reversed(nodes(analysis, span)) if node.category.shape is shape), None)
        for span, shape in (
            ((verb, verb + 1), VP),
            ((max(he, 0), he + 1), NP),
            ((max(he, 0), verb + 1), CLAUSE.shape),
        )
    )
    if not predicate or mark.depth != flips or mark.polarity not in (Polarity.UP, Polarity.DOWN):
        return None
    return Parsed(analysis, verb, predicate, subject, clause if he == verb - 1 else None)


@cache
def _table() -> Any:
    return shipped_yaml("rewrite/frames.yaml")
