"""The terms of an RDF file: OWL, RDFS or SKOS. Nothing that it refers to is fetched."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec
from rdflib import DC, DCTERMS, OWL, RDF, RDFS, SKOS, Dataset, Graph, Literal, Namespace, URIRef

from monogen.lexicon.taxonomy.concepts import Concept, is_english, short_id
from monogen.lexicon.taxonomy.names import pieces
from monogen.system.errors import InputError

_OBO = Namespace("http://www.geneontology.org/formats/oboInOwl#")
_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")
_PREFERRED = (SKOS.prefLabel, _XL.prefLabel / _XL.literalForm)
_ALTERNATIVE = (SKOS.altLabel, _XL.altLabel / _XL.literalForm)
_INEXACT = (
    *_ALTERNATIVE,
    SKOS.hiddenLabel,
    _OBO.hasBroadSynonym,
    _OBO.hasNarrowSynonym,
    _OBO.hasRelatedSynonym,
)
_SUPERSEDED = [URIRef(f"{scheme}://schema.org/supersededBy") for scheme in ("http", "https")]


def rdf_concepts(text: str, syntax: str, file: str, skos_broader: bool) -> list[Concept]:
    graph = _graph(text, syntax, file)
    links = _links_between_terms(graph, skos_broader)
    if not links and any((None, link, None) in graph for link in (SKOS.broader, SKOS.narrower)):
        message = 'SKOS\'s "broader" need not mean "is a kind of"; if it does here, add --skos-broader'
        raise InputError(message, file)
    classes = (node for node in graph.subjects(RDF.type, OWL.Class) if (node, RDFS.label, None) in graph)
    nodes, labels = sorted({*chain.from_iterable(links), *classes}, key=str), _Labels(graph)
    # An IRI has no language tag. It is taken for English unless the file shows that its IRIs are not.
    own = {_split_iri(child)[0] for child, _ in links}
    own -= {_split_iri(str(node))[0] for node in nodes if labels.has_foreign_iri(node)}
    concepts = {}
    for node in nodes:
        namespace, local = _split_iri(str(node))
        names = labels.names(node)
        if labels.has_none(node) and namespace in own and not re.search(r"\d\d\d|^\W*$", local):
            names = [local]
        concepts[node] = Concept(
            short_id(str(node)),
            "".join(names[:1]),
            names[1:] + labels.english(node, _OBO.hasExactSynonym),
            is_obsolete=_is_obsolete(graph, node),
            alternatives=labels.english(node, *_ALTERNATIVE),
        )
    for child, parent in links:
        concepts[child].parents.append(concepts[parent].id)
    return list(concepts.values())


def _links_between_terms(graph: Graph, skos_broader: bool) -> list[tuple[Any, Any]]:
    """None to a blank node, to the term itself, or to the likes of owl:Thing."""
    return [
        (child, parent)
        for child, parent in _links(graph, skos_broader)
        if child != parent
        and isinstance(child, URIRef)
        and isinstance(parent, URIRef)
        and not str(parent).startswith((str(OWL), str(RDFS)))  # rdflib's own method takes no tuple
    ]


class _Labels:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        stated = [
            str(language)
            for kind in (OWL.Ontology, SKOS.ConceptScheme)
            for whole in graph.subjects(RDF.type, kind)
            for language in graph.objects(whole, DC.language | DCTERMS.language)
        ]
        self._is_english = not stated or any(map(is_english, stated))

    def names(self, node: Any) -> list[str]:
        """The preferred one first. Some exports repeat every kind of label as an rdfs:label."""
        inexact = {str(label) for label in self._all(node, *_INEXACT)}
        found = [*self._all(node, *_PREFERRED)]
        plain = self._all(node, RDFS.label)
        found += [label for label in plain if str(label) not in inexact]
        if not self._english(found) and len(self._english(plain)) == 1:  # its one name, repeated as a synonym
            found = plain
        # Beside one that is marked as English, an unmarked name is as likely to be in the author's language.
        return self._english([label for label in found if label.language]) or self._english(found)

    def english(self, node: Any, *properties: Any) -> list[str]:
        return self._english(self._all(node, *properties))

    def has_none(self, node: Any) -> bool:
        return self._is_english and not self._all(node, *_PREFERRED, RDFS.label)

    def has_foreign_iri(self, node: Any) -> bool:
        """Whether it spells a label in another language, and none in English."""
        local = _letters(_split_iri(node)[1])
        alike = [label for label in self._all(node, *_PREFERRED, RDFS.label) if _letters(label) == local]
        return bool(alike) and not self._english(alike)

    def _all(self, node: Any, *properties: Any) -> list[Literal]:
        found = chain.from_iterable(sorted(self._graph.objects(node, link), key=str) for link in properties)
        return [label for label in found if isinstance(label, Literal)]

    def _english(self, labels: list[Literal]) -> list[str]:
        return [
            str(label)
            for label in labels
            if (is_english(label.language) if label.language else self._is_english)
        ]


def _letters(name: str) -> str:
    return "".join(pieces(name))


def _is_obsolete(graph: Graph, node: Any) -> bool:
    return (
        any(str(flag).lower() in ("true", "1") for flag in graph.objects(node, OWL.deprecated))
        or (node, RDF.type, OWL.DeprecatedClass) in graph
        or any((node, link, None) in graph for link in _SUPERSEDED)
    )


def _graph(text: str, syntax: str, file: str) -> Graph:
    try:
        if syntax == "json-ld" and (remote := next(_remote_contexts(msgspec.json.decode(text)), None)):
            message = f"its context is at {remote}, which monogen does not fetch; save it as Turtle"
            raise InputError(message, file)
        # The text is decoded, so the encoding that XML declares no longer holds.
        text = re.sub(r"\A\s*<\?xml.*?\?>", "", text)
        # In JSON-LD, "@id" beside "@graph" names a graph, which a plain Graph would leave out.
        graph = Dataset(default_union=True) if syntax == "json-ld" else Graph()
        graph.parse(data=text, format=syntax, publicID="file:///taxonomy")
        return graph
    except InputError:
        raise
    except Exception as error:  # rdflib's parsers share no class of error
        cause = " ".join(str(error).split())[:200]
        raise InputError(f"this is not well-formed RDF ({syntax}): {cause}", file) from None


def _remote_contexts(value: Any, is_context: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _remote_contexts(member, key in ("@context", "@import"))
    elif isinstance(value, list):
        for member in value:
            yield from _remote_contexts(member, is_context)
    elif is_context and isinstance(value, str):
        yield value


def _links(graph: Graph, skos_broader: bool) -> Iterator[tuple[Any, Any]]:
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
