"""What each format of taxonomy is read into."""

import re
from dataclasses import dataclass, field

_OBO_PURL = re.compile(r"^https?://purl\.obolibrary\.org/obo/([A-Za-z]+)_(?=\w+$)")
_ENGLISH = re.compile(r"(?i)(?:^|/)en(?:g|glish)?(?:[-_][\w-]+)?$")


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
    alternatives: list[str] = field(default_factory=list)  # SKOS's: synonyms, or else names of its kinds


def short_id(iri: str) -> str:
    """An OBO term has one id, whichever syntax names it."""
    return _OBO_PURL.sub(r"\1:", iri)


def is_english(language: str) -> bool:
    """Of a tag (``en-GB``), a name, or an IRI that ends in one."""
    return bool(_ENGLISH.search(language.strip()))
