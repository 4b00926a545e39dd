"""Tells which format a taxonomy's file has, and reads it: a table, OBO, or RDF."""

import re
from pathlib import Path

from monogen.lexicon.taxonomy.concepts import Concept
from monogen.lexicon.taxonomy.obo import obo_concepts
from monogen.lexicon.taxonomy.table import table_concepts
from monogen.system.errors import InputError
from monogen.system.limits import MAX_MEMBER_BYTES
from monogen.system.opening import InputFile, StrPath, open_input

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


def read_concepts(path: StrPath, *, skos_broader: bool, encoding: str | None) -> list[Concept]:
    with open_input(path, encoding=encoding) as file:
        head = "" if file.is_parquet else file.head()
        extension = Path(file.name.lower().removesuffix(".gz")).suffix[1:]
        if _OTHER_OWL.search(head):
            raise InputError("this syntax of OWL is not read; save it as RDF/XML or Turtle", file.name)
        syntaxes = (name for name, opening in _RDF_OPENINGS.items() if re.search(opening, head))
        if extension == "obo" or _IS_OBO.search(head):
            concepts = obo_concepts(_whole_text(file), file.name)
        elif syntax := next(syntaxes, _RDF_EXTENSIONS.get(extension)):
            from monogen.lexicon.taxonomy.rdf import rdf_concepts  # rdflib is slow to import

            concepts = rdf_concepts(_whole_text(file), syntax, file.name, skos_broader)
        else:
            concepts = table_concepts(file, skos_broader)
    if not any(concept.parents for concept in concepts):
        raise InputError("this taxonomy has no link from a term to its parent", file.name)
    return concepts


def _whole_text(file: InputFile) -> str:
    text = file.stream.read(MAX_MEMBER_BYTES + 1)
    if len(text) > MAX_MEMBER_BYTES:
        raise InputError(f"over {MAX_MEMBER_BYTES:,} characters; take a subset of the taxonomy", file.name)
    if not text.isascii() and (bad := re.search("[\ud800-\udfff]", text)):
        line = text.count("\n", 0, bad.start()) + 1
        raise InputError("these bytes are not text; save the file as UTF-8", file.name, line)
    return text
