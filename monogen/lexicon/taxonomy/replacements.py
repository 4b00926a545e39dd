"""Replacements from the user's taxonomy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from monogen.lexicon.reading import AFTER_NOUN, Reading
from monogen.lexicon.usage.collocations import Collocations
from monogen.lexicon.usage.replacements import Replacement
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role

if TYPE_CHECKING:
    from monogen.lexicon.taxonomy.hierarchy import Taxonomy, Term

Terms = dict[int, tuple[int, "Term"]]  # by its last token: a term's first token, and the term
_LEVELS_UP = 4
_MOST_KINDS = 200


def find_terms(reading: Reading) -> Terms:
    """The runs of words that name a term and make a noun phrase."""
    taxonomy, syntax = reading.vocabulary.taxonomy, reading.syntax
    found = taxonomy.find([token.text for token in reading.tokens]) if taxonomy else ()
    return {
        end - 1: (start, term)
        for start, end, term in found
        if syntax.categories[end - 1].name in ("n", "np")
        and all(start <= syntax.governors[index] < end for index in range(start, end - 1))
    }


def term_replacements(reading: Reading, taxonomy: Taxonomy, terms: Terms, head: int) -> Iterator[Replacement]:
    syntax, (start, old) = reading.syntax, terms[head]
    describers = [index for index in reading.describers(head) if index < start]
    others = [term for last, (_, term) in terms.items() if last != head]
    if _is_part_of_a_name(reading, start, head, describers) or _overlaps(taxonomy, old, others):
        return
    # "Pediatric cancer" and "cancer of the lung" have only some of cancer's kinds.
    is_narrowed = bool(describers) or syntax.dependent(head, *AFTER_NOUN[:3]) is not None
    number = _number(reading, head, start, old)
    for kind, related in (
        ("hypernym", taxonomy.ancestors(old)[:_LEVELS_UP]),
        ("hyponym", () if is_narrowed else _near_kinds(taxonomy, old)),
    ):
        for new in dict.fromkeys(related):
            if new.fits_a_sentence and new.countability in number and not _overlaps(taxonomy, new, others):
                name, weight = _best_name(new, reading.vocabulary.learned)
                text = _plural(new, name) if "plural" in number else name
                if not any(reading.words[index] in name.split() for index in describers):
                    yield Replacement(kind, text, name, new.id, weight, start if start < head else None)


def _is_part_of_a_name(reading: Reading, start: int, head: int, describers: list[int]) -> bool:
    """In a compound, beside a hyphen or slash, or with its abbreviation after it."""
    syntax = reading.syntax
    if syntax.place(head)[0] is Role.ATTRIBUTE or any(reading.classes[index] != "a" for index in describers):
        return True
    return syntax.word(head + 1) in ("(", "-", "/") or syntax.word(start - 1) in ("-", "/")


def _near_kinds(taxonomy: Taxonomy, term: Term) -> list[Term]:
    children = taxonomy.children(term)
    return [*children, *(below for child in children for below in taxonomy.children(child))][:_MOST_KINDS]


def _overlaps(taxonomy: Taxonomy, term: Term, others: list[Term]) -> bool:
    is_kind_of = taxonomy.is_kind_of
    return any(term == other or is_kind_of(term, other) or is_kind_of(other, term) for other in others)


def _number(reading: Reading, head: int, start: int, term: Term) -> tuple[str, ...]:
    """The countabilities that a term in this place may have."""
    written = reading.syntax.text(start, head + 1).lower()
    if reading.is_plural(head) or written == term.plural.lower() != term.name.lower():
        return "count", "both", "plural"
    return ("mass", "both") if reading.is_mass(head) or not reading.determiner(head) else ("count", "both")


def _plural(term: Term, name: str) -> str:
    from monogen.lexicon.taxonomy.names import plural

    return term.plural if name == term.name else plural(name)


def _best_name(term: Term, learned: Collocations) -> tuple[str, float]:
    """An ontology's own name may be a mere heading (*organ system cancer*), or stiffer than a synonym."""
    names = [term.name, *(name for name in term.synonyms if name.islower())]
    name = max(names, key=lambda name: _familiarity(name, learned))
    # A table names its terms as its author would say them.
    least = 0.8 if term.id == term.name else 0.55 if " " not in name else 0.4
    return name, max(_familiarity(name, learned), least)


def _familiarity(name: str, learned: Collocations) -> float:
    *modifiers, noun = name.lower().split()
    if learned.total(f"{name.lower()}.n") or (
        len(modifiers) == 1 and learned.count(f"{noun}.n", "context", f"modifier {modifiers[0]}")
    ):
        return 0.95
    return 0.8 if load_wordnet().senses(name, "n") else 0
