"""Reads a taxonomy's file: a table, OBO, or RDF (OWL, RDFS, SKOS). Nothing that it refers to is fetched."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from monogen.errors import InputError
from monogen.inputs import InputFile, Row, find_column, open_input, rows
from monogen.inputs.opening import StrPath
from monogen.limits import MAX_MEMBER_BYTES

if TYPE_CHECKING:
    from rdflib import Graph

_OBO_PURL = re.compile(r"^https?://purl\.obolibrary\.org/obo/([A-Za-z]+)_(?=\w+$)")
_OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#"
_EXACT_SYNONYM = re.compile(r'"((?:[^"\\]|\\.)*)"\s+EXACT\b')
# Other links, and is_a under a condition.
_OBO_LEFT_OUT = re.compile(r"^(?:relationship:|is_a:.*\{.*gci_).*\n?", re.MULTILINE)
_IS_OBO = re.compile(r"^(?:format-version:|\[Term\])", re.MULTILINE)
_OTHER_OWL = re.compile(r"^(?:Prefix|Ontology) ?[(:]|<Declaration>", re.MULTILINE)
_RDF_OPENINGS = {
    "xml": r"\A\s*<(?:\?xml|!|rdf:RDF)",
    "json-ld": r'\A\s*[\[{](?s:.*)"@(?:context|id|graph)"',
    "turtle": r"(?mi)^\s*(?:@?prefix\s+\S*:|@?base\s+<|<\w+:\S+>\s+\S)",
}
_RDF_EXTENSIONS = {
    "ttl": "turtle",
    "nt": "turtle",
    "n3": "turtle",
    "jsonld": "json-ld",
    "owl": "xml",
    "rdf": "xml",
}
_COLUMNS = ("child", "parent", "synonyms", "plural", "mass")
_YES, _NO = ("yes", "y", "true", "1", "x", "mass"), ("no", "n", "false", "0", "count")


@dataclass
class Concept:
    """As the file has it. One with no name only links others."""

    id: str
    name: str = ""
    synonyms: list[str] = field(default_factory=list)
    parents: list[str] = field(default_factory=list)
    plural: str = ""
    is_mass: bool | None = None
    is_obsolete: bool = False
    is_named_by_id: bool = False  # a table has names alone, so it may mean a concept of another file


def read_concepts(path: StrPath, *, skos_broader: bool, encoding: str | None) -> list[Concept]:
    with open_input(path, encoding=encoding) as file:
        head = "" if file.is_parquet else file.head()
        extension = Path(file.name.lower().removesuffix(".gz")).suffix[1:]
        if _OTHER_OWL.search(head):
            raise InputError("this syntax of OWL is not read; save it as RDF/XML or Turtle", file.name)
        syntaxes = (name for name, opening in _RDF_OPENINGS.items() if re.search(opening, head))
        if extension == "obo" or _IS_OBO.search(head):
            concepts = list(_obo(file))
        elif syntax := next(syntaxes, _RDF_EXTENSIONS.get(extension)):
            concepts = _rdf(_graph(file, syntax), file.name, skos_broader)
        else:
            concepts = list(_table(file))
    if not any(concept.parents for concept in concepts):
        raise InputError("this taxonomy has no link from a term to its parent", file.name)
    return concepts


def _table(file: InputFile) -> Iterator[Concept]:
    for row in rows(file, _COLUMNS):
        if not isinstance(row, Row):
            raise row
        if not (find_column(row.fields, ["child"]) and find_column(row.fields, ["parent"])):
            found = ", ".join(row.fields)[:200]
            message = f"a taxonomy is OBO, RDF, or a table with the columns child and parent (found: {found})"
            raise InputError(message, file.name, row.line)
        child, parent, synonyms, plural, mass = (_cell(row, name) for name in _COLUMNS)
        if not child:
            if parent:
                raise InputError(f"{parent!r} has no child in this row; fill it in", file.name, row.line)
            continue
        if mass and mass.lower() not in _YES + _NO:
            raise InputError(f"mass is yes or no, not {mass!r}", file.name, row.line)
        parents, others = _several(parent), _several(synonyms)
        is_mass = mass.lower() in _YES if mass else None
        yield Concept(child, child, others, parents, plural, is_mass, is_named_by_id=True)
        yield from (Concept(name, name, is_named_by_id=True) for name in parents)


def _cell(row: Row, column: str) -> str:
    value = row.fields.get(find_column(row.fields, [column]) or "")
    text = "|".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
    return " ".join(text.split())


def _several(cell: str) -> list[str]:
    return [name.strip() for name in re.split("[|;]", cell) if name.strip()]


def _whole_text(file: InputFile) -> str:
    text = file.stream.read(MAX_MEMBER_BYTES + 1)
    if len(text) > MAX_MEMBER_BYTES:
        raise InputError(f"over {MAX_MEMBER_BYTES:,} characters; take a subset of the taxonomy", file.name)
    if not text.isascii() and (bad := re.search("[\ud800-\udfff]", text)):
        line = text.count("\n", 0, bad.start()) + 1
        raise InputError("these bytes are not text; save the file as UTF-8", file.name, line)
    return text


def _obo(file: InputFile) -> Iterator[Concept]:
    import obonet

    # obonet logs a warning without a header, and finds a stanza only after exactly one run of blank lines.
    lines = filter(None, map(str.strip, _OBO_LEFT_OUT.sub("", _whole_text(file)).split("\n")))
    text = "ontology: taxonomy\n" + "".join(
        f"\n{line}\n" if line[0] == "[" else f"{line}\n" for line in lines
    )
    try:
        graph = obonet.read_obo(io.StringIO(text), ignore_obsolete=False)
    except (ValueError, KeyError) as error:
        cause = "a term has no id" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
        raise InputError(f"this is not OBO: {cause}", file.name) from None
    for id, term in graph.nodes(data=True):
        exact = [found[1] for synonym in term.get("synonym", ()) if (found := _EXACT_SYNONYM.match(synonym))]
        genus = [part for part in term.get("intersection_of", ()) if " " not in part]
        name, *synonyms = (re.sub(r"\\(.)", r"\1", name) for name in (term.get("name", ""), *exact))
        is_obsolete = term.get("is_obsolete") == "true"
        yield Concept(id, name, synonyms, [*graph.successors(id), *genus], is_obsolete=is_obsolete)


def _graph(file: InputFile, syntax: str) -> Graph:
    from rdflib import Graph

    text = _whole_text(file)
    try:
        if syntax == "json-ld" and (remote := next(_remote_contexts(msgspec.json.decode(text)), None)):
            message = f"its context is at {remote}, which monogen does not fetch; save it as Turtle"
            raise InputError(message, file.name)
        # The text is decoded, so the encoding that XML declares no longer holds.
        text = re.sub(r"\A\s*<\?xml.*?\?>", "", text)
        return Graph().parse(data=text, format=syntax, publicID="file:///taxonomy")
    except InputError:
        raise
    except Exception as error:  # rdflib's parsers share no class of error
        cause = " ".join(str(error).split())[:200]
        raise InputError(f"this is not well-formed RDF ({syntax}): {cause}", file.name) from None


def _remote_contexts(value: Any, is_context: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _remote_contexts(member, key in ("@context", "@import"))
    elif isinstance(value, list):
        for member in value:
            yield from _remote_contexts(member, is_context)
    elif is_context and isinstance(value, str):
        yield value


def _rdf(graph: Graph, name: str, skos_broader: bool) -> list[Concept]:
    from rdflib import OWL, RDF, RDFS, SKOS, Literal, URIRef

    links = [(child, parent) for child, parent in _rdf_links(graph, skos_broader) if child != parent]
    links = [link for link in links if all(isinstance(end, URIRef) for end in link)]
    links = [link for link in links if not link[1].startswith((str(OWL), str(RDFS)))]  # owl:Thing
    if not links and any((None, link, None) in graph for link in (SKOS.broader, SKOS.narrower)):
        message = 'SKOS\'s "broader" need not mean "is a kind of"; if it does here, add --skos-broader'
        raise InputError(message, name)

    def labels(node: Any, *properties: Any) -> list[str]:
        found = chain.from_iterable(sorted(graph.objects(node, link), key=str) for link in properties)
        return [
            str(label)
            for label in found
            if isinstance(label, Literal) and (label.language or "en").lower().partition("-")[0] == "en"
        ]

    own = {_split_iri(child)[0] for child, _ in links}
    superseded = [URIRef(f"{scheme}://schema.org/supersededBy") for scheme in ("http", "https")]
    concepts = {}
    classes = (node for node in graph.subjects(RDF.type, OWL.Class) if (node, RDFS.label, None) in graph)
    for node in sorted({*chain.from_iterable(links), *classes}, key=str):
        namespace, local = _split_iri(str(node))
        names = labels(node, SKOS.prefLabel, RDFS.label)
        if not names and namespace in own and not re.search(r"\d\d\d|^\W*$", local):
            names = [local]
        synonyms = labels(node, URIRef(f"{_OBO_IN_OWL}hasExactSynonym"), SKOS.altLabel)
        is_obsolete = (
            any(str(flag).lower() in ("true", "1") for flag in graph.objects(node, OWL.deprecated))
            or (node, RDF.type, OWL.DeprecatedClass) in graph
            or any((node, link, None) in graph for link in superseded)
        )
        id = _OBO_PURL.sub(r"\1:", str(node))
        concepts[node] = Concept(id, "".join(names[:1]), names[1:] + synonyms, is_obsolete=is_obsolete)
    for child, parent in links:
        concepts[child].parents.append(concepts[parent].id)
    return list(concepts.values())


def _rdf_links(graph: Graph, skos_broader: bool) -> Iterator[tuple[Any, Any]]:
    from rdflib import OWL, RDFS, SKOS, URIRef

    yield from graph.subject_objects(RDFS.subClassOf)
    yield from graph.subject_objects(URIRef("http://purl.org/iso25964/skos-thes#broaderGeneric"))
    for link in (RDFS.subClassOf, OWL.equivalentClass):  # "a wine that is red" is a wine
        for child, described in graph.subject_objects(link):
            for parts in graph.objects(described, OWL.intersectionOf):
                yield from ((child, part) for part in graph.items(parts))
    if skos_broader:
        yield from graph.subject_objects(SKOS.broader)
        yield from ((child, parent) for parent, child in graph.subject_objects(SKOS.narrower))


def _split_iri(iri: str) -> tuple[str, str]:
    cut = max(map(iri.rfind, "#/:")) + 1
    return iri[:cut], iri[cut:]
