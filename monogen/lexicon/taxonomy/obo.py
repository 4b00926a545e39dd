"""The terms of an OBO file. A line is ``tag: value {modifiers} ! comment``, with any spacing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from monogen.lexicon.taxonomy.concepts import Concept, is_english, short_id
from monogen.system.errors import InputError

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_LINE = re.compile(
    rf"""(?P<tag>[^:!]+):\s*
    (?P<value>(?:{_QUOTED})?(?:\\.|[^\\!{{]|\{{(?!\s*(?:[\w:/.\#-]+\s*=|\}})))*+)  # names may hold braces
    (?P<modifiers>(?:{_QUOTED}|[^!])*+)""",
    re.VERBOSE,
)
_MODIFIER = re.compile(rf"([\w:/.#-]+)\s*=\s*({_QUOTED}|[^,}}]*)")
_STANZA = re.compile(r"\[\s*(\w+)\s*\]")
_SYNONYM = re.compile(rf"({_QUOTED})\s*(\w*)")
_ESCAPED_SPACES = dict.fromkeys("Wnt", " ")


class _Clause(NamedTuple):
    line: int
    tag: str
    value: str
    modifiers: dict[str, str]

    @property
    def ids(self) -> list[str]:
        return [short_id(_unescaped(word)) for word in self.value.partition("{")[0].split()]


def obo_concepts(text: str, file: str) -> list[Concept]:
    concepts: dict[str, Concept] = {}
    for line, clauses in _terms(text, file):
        if not (ids := [id for clause in clauses if clause.tag == "id" for id in clause.ids]):
            raise InputError("this is not OBO: a term has no id", file, line)
        if len(set(ids)) > 1:
            raise InputError("this term has several ids; is a [Term] line missing?", file, line)
        concept = concepts.setdefault(ids[0], Concept(ids[0]))  # stanzas with one id are one term
        for clause in clauses:
            if clause.tag == "is_a" and len(clause.ids) != 1:
                raise InputError('is_a takes one id; put "!" before a comment', file, clause.line)
            if _holds_plainly(clause):
                _add(clause, concept)
    return list(concepts.values())


def _terms(text: str, file: str) -> Iterator[tuple[int, list[_Clause]]]:
    start, clauses = 0, list[_Clause]()
    for number, line in enumerate(map(str.strip, [*text.split("\n"), "[End]"]), 1):
        if stanza := _STANZA.match(line):
            if start:
                yield start, clauses
            start, clauses = number * (stanza[1].lower() == "term"), []
        elif found := _LINE.match(line):
            modifiers = {key: value.strip('" ') for key, value in _MODIFIER.findall(found["modifiers"])}
            clauses.append(_Clause(number, found["tag"].strip().lower(), found["value"].strip(), modifiers))
        elif line and line[0] != "!":
            raise InputError(f"this is not OBO: expected a tag and a colon in {line[:80]!r}", file, number)


def _holds_plainly(clause: _Clause) -> bool:
    """Not under a condition (``gci_relation``), and not in another language."""
    return not any(
        key.startswith("gci_") or (key.rpartition(":")[2] in ("lang", "language") and not is_english(value))
        for key, value in clause.modifiers.items()
    )


def _add(clause: _Clause, concept: Concept) -> None:
    match clause.tag:
        case "name":
            concept.name = concept.name or _unescaped(clause.value)
        case "is_a" | "intersection_of" if len(clause.ids) == 1:  # two are a relation and its target
            concept.parents += clause.ids
        case "is_obsolete":
            concept.is_obsolete |= clause.value.lower().lstrip('"').startswith("true")
        case "synonym" | "exact_synonym" if found := _SYNONYM.match(clause.value):
            if found[2] == "EXACT" or clause.tag == "exact_synonym":
                concept.synonyms.append(_unescaped(found[1][1:-1]))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPED_SPACES.get(found[1], found[1]), text)
