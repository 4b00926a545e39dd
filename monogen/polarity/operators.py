"""The operator table: what an entry of operators.yaml may say, and loading it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from os import PathLike
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec.structs import astuple, replace

from monogen.lexicon.entries import WordClass as LexicalClass
from monogen.lexicon.entries import lemmas
from monogen.polarity.own_entries import OwnEntry, features_of, read_entries
from monogen.polarity.word_classes import WordClass
from monogen.syntax.slots import Use
from monogen.system.errors import InputError
from monogen.system.yaml_files import parse_yaml, shipped_yaml, yaml_text

# "down?" is unknown, and counts as down where a guess is wanted.
Effect = Literal[
    "up", "additive", "multiplicative", "morphism", "down", "anti-additive", "anti-multiplicative",
    "anti-morphism", "nonmonotone", "unknown", "down?", "nonmonotone?",
]  # fmt: skip
UPWARD = frozenset({None, "up", "additive", "multiplicative", "morphism"})
DOWNWARD = frozenset({"down", "anti-additive", "anti-multiplicative", "anti-morphism"})


class Effects(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What an operator does to each of its arguments. docs/polarity.md explains every field."""

    noun: Effect | None = None
    scope: Effect | None = None
    object: Effect | None = None
    complement: Effect | None = None
    predicate: Effect | None = None
    head: Effect | None = None
    between: Effect | None = None
    own: Effect | None = None
    clause: Effect | None = None
    sentence: Effect | None = None

    def stated(self) -> dict[str, Effect]:
        return {slot: effect for slot in Effects.__struct_fields__ if (effect := getattr(self, slot))}

    def overruled_by(self, other: "Effects") -> "Effects":
        return _overruled(astuple(self)[:_SLOTS], other)


@lru_cache(maxsize=1 << 10)
def _overruled(ours: tuple[Effect | None, ...], other: Effects) -> Effects:
    return Effects(*[new or old for old, new in zip(ours, astuple(other), strict=True)])


_SLOTS = len(Effects.__struct_fields__)
Situation = Literal[
    "negated", "embedded", "generic", "before not", "floated", "between nouns", "bare", "plural",
    "either any", "flipped", "one referent",
]  # fmt: skip


class Operator(Effects, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # Where it is found
    words: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    uses: frozenset[Use] = frozenset()
    after: frozenset[str] = frozenset()
    before: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    opened_by: str = ""
    closed_by: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    marker: str = ""
    first: bool = False
    partitive: bool = False
    # How it behaves
    when: dict[Situation, Effects] = {}
    negative: bool = False
    wide_scope: bool = False
    over_not: Effect | None = None
    reach: Literal["narrow", "specific", "wide", "none"] | None = None
    condition: bool = False
    purpose: bool = False
    restrictive: bool = False
    auxiliary: bool = False
    copula: bool = False
    floats: bool = False
    confines: bool = False
    ungoverned: bool = False
    generic_object: bool = False
    # For readers
    reason: str = ""
    example: str = ""


class Operators(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """Everything that the calculator knows about English. Earlier operators win over later ones."""

    operators: dict[str, Operator] = {}
    strawson: dict[str, Operator] = {}  # they win once presuppositions are granted
    classes: dict[str, WordClass] = {}
    spellings: dict[str, str] = {}
    irregular: dict[str, tuple[str, ...]] = {}
    constructions: dict[str, Operator] = {}
    slots: dict[str, str] = {}  # of lexical entries, each as a reason calls it
    entries: tuple[OwnEntry, ...] = ()  # a user's lexical entries
    features: dict[tuple[str, LexicalClass], str] = {}  # what those say, by lemma and class
    source: str = ""  # a user's file, and the names of its operators
    added: tuple[str, ...] = ()


_SECTIONS = ("operators", "strawson", "classes", "spellings", "irregular", "constructions", "slots")
_WRITTEN = (*_SECTIONS, "entries")
_Record = TypeVar("_Record", bound=msgspec.Struct)


def load_operators(path: str | PathLike[str] | None = None) -> Operators:
    """The built-in table, with the entries of a user's file added, or put in place of their namesakes."""
    if path is None:
        return _built_in()
    return parse_operators(yaml_text(path), str(path))


@lru_cache(maxsize=8)  # the same text gives the same table, which keeps what was looked up in it
def parse_operators(text: str, path: str) -> Operators:
    """The same from a file's text. `path` is what an error calls it."""
    built_in, own = _built_in(), _parse(parse_yaml(text, path), path)
    merged: dict[str, Any] = {
        field: {**getattr(own, field), **getattr(built_in, field), **getattr(own, field)}
        for field in _SECTIONS
    }
    for name in own.operators.keys() & built_in.operators.keys():  # a file may know nothing of `reach`
        entry = own.operators[name]
        merged["operators"][name] = replace(entry, reach=entry.reach or built_in.operators[name].reach)
    table = Operators(**merged, source=path, added=tuple(own.operators))
    _check(own, table, path)
    return with_entries(table, own.entries)


def with_entries(table: Operators, added: Iterable[OwnEntry]) -> Operators:
    entries = (*table.entries, *added)
    return replace(table, entries=entries, features=features_of(entries))


def operator_names(table: Operators) -> set[str]:
    """What an operator that flips a mark may be called: the table's spellings, and the lexicon's lemmas."""
    spellings = {spelling for entry in table.operators.values() for spelling in entry.words + entry.verbs}
    entries = (line for word_class in get_args(LexicalClass) for line in lemmas(word_class).items())
    own = ((lemma, features) for (lemma, _), features in table.features.items())
    return spellings | {lemma for lemma, says in (*entries, *own) if "=down" in says or "=anti" in says}


@lru_cache(maxsize=8)
def with_presuppositions_granted(table: Operators) -> Operators:
    return replace(table, operators={**table.strawson, **table.operators, **table.strawson})


@cache
def _built_in() -> Operators:
    return _parse(
        shipped_yaml("polarity/operators.yaml") | shipped_yaml("polarity/word_classes.yaml"), "operators.yaml"
    )


def _parse(document: Any, path: str) -> Operators:
    if isinstance(document, list):  # lines pasted into an empty file
        document = {"entries": document}
    if not isinstance(document, dict):
        expected = (
            "'operators:' with one named entry for each operator, or 'entries:' with a line for each word"
        )
        raise InputError(f"expected {expected}", path)
    if "features" in document:
        raise InputError("top level: unknown field `features`; did you mean 'entries'?", path)
    entries = read_entries(document.pop("entries", None) or [], path)
    operators = document.pop("operators", None) or {}
    if isinstance(operators, dict):
        operators = {name: _convert(entry, Operator, path, name) for name, entry in operators.items()}
    return replace(
        _convert(document | {"operators": operators}, Operators, path, "top level"), entries=entries
    )


def _convert(document: Any, kind: type[_Record], path: str, place: str) -> _Record:
    try:
        return msgspec.convert(document, kind, strict=False)
    except msgspec.ValidationError as error:
        fields = _WRITTEN if kind is Operators else kind.__struct_fields__
        known = [*fields, *get_args(Effect), *get_args(Use), *get_args(Situation)]
        wrong = re.search(r"(?:unknown field|enum value) [`'](.+?)[`']", str(error))
        close = get_close_matches(wrong[1].lower(), known, n=1) if wrong else []
        hint = f"; did you mean '{close[0]}'?" if close else ""
        raise InputError(f"{place}: {error}{hint}", path) from None


def _check(own: Operators, table: Operators, path: str) -> None:
    for name, word_class in own.classes.items():
        try:
            re.compile(word_class.spelling)
        except re.error as error:
            raise InputError(f"{name}: its spelling is no regular expression: {error}", path) from None
    for name, operator in own.operators.items():
        patterns = operator.words + operator.verbs
        if not patterns or not all(pattern.split() for pattern in patterns):
            raise InputError(f"{name}: list its spellings under 'words' or 'verbs'", path)
        for word_class_name in re.findall(r"<(\S+)>", " ".join(patterns)):
            if word_class_name not in table.classes:
                known = ", ".join(table.classes)
                raise InputError(f"{name}: there is no class <{word_class_name}>; use one of {known}", path)
