"""The user's own terms, and which is a kind of which."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from monogen.lexicon.taxonomy import names
from monogen.lexicon.taxonomy.concepts import Concept
from monogen.lexicon.taxonomy.formats import read_concepts
from monogen.system.errors import InputError
from monogen.system.opening import StrPath

if TYPE_CHECKING:
    import networkx

_Key = tuple[str, ...]
_LONGEST_NAME = 300
_COVERED = 4  # the last rank among the ways to name a term


class Term(msgspec.Struct, frozen=True, gc=False, array_like=True):
    id: str
    name: str  # as it stands inside a sentence, in the singular
    plural: str  # the name again, if it has none
    countability: names.Countability
    synonyms: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()  # names of the term or of one of its kinds: the file does not say which

    @property
    def is_mass(self) -> bool:
        """Whether it takes neither "a" nor a plural."""
        return self.countability == "mass"

    @property
    def fits_a_sentence(self) -> bool:
        """Not "carcinoma, NOS" or "leukemia/lymphoma", which are only headings."""
        return not any(sign in f" {self.name} " for sign in (*",;:()[]/&", " or ", " and ", " other ", " - "))


class _Spelling(msgspec.Struct, frozen=True, gc=False, array_like=True):
    key: _Key
    id: str
    exactly: str = ""  # an acronym that is also a word counts only with its capitals
    is_whole: bool = True  # false for a name that the term only covers


class _Contents(msgspec.Struct, array_like=True):
    terms: list[Term]
    links: list[tuple[str, str]]
    spellings: list[_Spelling]


@dataclass(frozen=True, slots=True)
class Taxonomy:
    """Get one with `load_taxonomy`. It is a value: cheap to compare, to hash and to send to a worker."""

    packed: bytes = field(repr=False)

    def __iter__(self) -> Iterator[Term]:
        return iter(_index(self.packed).terms.values())

    @property
    def graph(self) -> networkx.DiGraph[str]:
        """The terms' ids, with an edge from each to its parents."""
        return _index(self.packed).graph

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, Term]]:
        """From left to right, the longest runs ``words[start:end]`` that name a term."""
        index, start = _index(self.packed), 0
        has_small_letters = not all(word == word.upper() for word in words)
        while start < len(words):
            key: _Key = ()
            longest = None
            for end in range(start + 1, len(words) + 1):
                key += (more := names.pieces(words[end - 1]))
                if key not in index.beginnings:
                    break
                if more and (spelling := index.spellings.get(key)) and spelling.is_whole:
                    is_exact = has_small_letters and words[start] == spelling.exactly
                    longest = (
                        (start, end, index.terms[spelling.id])
                        if is_exact or not spelling.exactly
                        else longest
                    )
            if longest:
                yield longest
            start = longest[1] if longest else start + 1

    def term(self, text: str) -> Term | None:
        """The term that has this name or synonym, or covers it, singular or plural."""
        spelling = self._spelling(text)
        return _index(self.packed).terms[spelling.id] if spelling else None

    def entails(self, name: str, other: str) -> bool:
        """Whether whatever has one name has the other too."""
        below, above = self._spelling(name), self._spelling(other)
        if not (below and above and above.is_whole):
            return False
        return below.id == above.id or self.is_kind_of(*self._terms((below.id, above.id)))

    def parents(self, term: Term) -> tuple[Term, ...]:
        return self._terms(self.graph.successors(term.id))

    def children(self, term: Term) -> tuple[Term, ...]:
        return self._terms(self.graph.predecessors(term.id))

    def ancestors(self, term: Term) -> tuple[Term, ...]:
        """The nearest first."""
        import networkx

        return self._terms(above for _, above in networkx.bfs_edges(self.graph, term.id))

    def is_kind_of(self, term: Term, other: Term) -> bool:
        """Whether `term` lies strictly below `other`."""
        return other in self.ancestors(term)

    def spelled(self, term: Term, *, plural: bool = False) -> str:
        return term.plural if plural else term.name

    def _spelling(self, text: str) -> _Spelling | None:
        spelling = _index(self.packed).spellings.get(names.pieces(text))
        return spelling if spelling and spelling.exactly in ("", text.strip()) else None

    def _terms(self, ids: Iterable[str]) -> tuple[Term, ...]:
        return tuple(map(_index(self.packed).terms.__getitem__, ids))


class _Index:
    def __init__(self, packed: bytes) -> None:
        import networkx

        contents = msgspec.msgpack.decode(packed, type=_Contents)
        self.terms = {term.id: term for term in contents.terms}
        self.spellings = {spelling.key: spelling for spelling in contents.spellings}
        self.beginnings = {key[:end] for key in self.spellings for end in range(1, len(key) + 1)}
        self.graph: networkx.DiGraph[str] = networkx.DiGraph(contents.links)
        self.graph.add_nodes_from(self.terms)
        networkx.freeze(self.graph)


_index = lru_cache(maxsize=4)(_Index)


def load_taxonomy(
    paths: StrPath | Iterable[StrPath], *, skos_broader: bool = False, encoding: str | None = None
) -> Taxonomy:
    """One taxonomy from all these files. docs/taxonomies.md says what is taken from each format."""
    import networkx

    paths = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    files = [read_concepts(path, skos_broader=skos_broader, encoding=encoding) for path in paths]
    obsolete = {concept.id for concept in chain(*files) if _is_obsolete(concept)}
    terms: dict[str, Term] = {}
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    # Tables come last, since their names may be those of an ontology's terms.
    for concepts in sorted(files, key=lambda concepts: concepts[0].is_named_by_id):
        ids = _add_terms([concept for concept in concepts if concept.id not in obsolete], terms)
        links = ((concept.id, parent) for concept in concepts for parent in concept.parents)
        graph.add_edges_from(
            (ids.get(child, child), ids.get(parent, parent))
            for child, parent in sorted(links)
            if child not in obsolete and parent not in obsolete
        )
    source = ", ".join(map(str, paths))
    _refuse_cycles(graph, terms, source)
    _bridge_unnamed(graph, terms)
    if not graph.number_of_edges():
        message = "no link joins two terms in use that have English names; give its terms English labels"
        raise InputError(message, source)
    contents = _Contents([terms[id] for id in sorted(terms)], sorted(graph.edges), _spellings(terms.values()))
    return Taxonomy(msgspec.msgpack.encode(contents))


def _refuse_cycles(graph: networkx.DiGraph[str], terms: dict[str, Term], source: str) -> None:
    import networkx

    if not networkx.is_directed_acyclic_graph(graph):
        cycle = [terms[id].name if id in terms else id for id, _ in networkx.find_cycle(graph)]
        message = f"a term is a kind of itself: {' → '.join([*cycle, cycle[0]])}; remove one of these links"
        raise InputError(message, source)


def _bridge_unnamed(graph: networkx.DiGraph[str], terms: dict[str, Term]) -> None:
    """A term with no English name goes, but still links its neighbours."""
    for id in [id for id in graph if id not in terms]:
        graph.add_edges_from([(child, parent) for child in graph.pred[id] for parent in graph.succ[id]])
        graph.remove_node(id)


def _is_obsolete(concept: Concept) -> bool:
    return concept.is_obsolete or (
        concept.name.lower().startswith("obsolete ") and not concept.is_named_by_id
    )


def _add_terms(concepts: Sequence[Concept], terms: dict[str, Term]) -> dict[str, str]:
    """Returns the id that each of a table's names has in the whole taxonomy."""
    concepts = [concept for concept in concepts if _is_name(concept.name)]
    style = names.Style({concept.name for concept in concepts})
    is_table = any(concept.is_named_by_id for concept in concepts)
    known = {each.key: each.id for each in _spellings(terms.values()) if each.is_whole} if is_table else {}
    ids = {}
    for concept in sorted(concepts, key=lambda concept: not concept.synonyms):
        name, id = style.name(concept.name), concept.id
        synonyms, covered = _other_names(concept, name, style)
        if is_table:
            id = ids[concept.id] = known.setdefault(names.pieces(name), name)
            known.update({key: id for key in map(names.pieces, synonyms) if key not in known})
        term = terms.get(id) or _term(id, name, names.countability(name))
        terms[id] = _merged(term, concept, [name, *synonyms], covered)
    return ids


def _other_names(concept: Concept, name: str, style: names.Style) -> tuple[list[str], set[str]]:
    """Its synonyms, and those of its alternative names that may be kinds of it."""
    synonyms = [style.name(synonym) for synonym in concept.synonyms if _is_name(synonym)]
    alternatives = [style.name(other) for other in concept.alternatives if _is_name(other)]
    synonyms += [other for other in alternatives if names.mean_the_same(other, name)]
    return synonyms, {
        other for other in alternatives if other not in synonyms and names.may_be_kind(other, name)
    }


def _merged(term: Term, concept: Concept, synonyms: list[str], covered: set[str]) -> Term:
    """The term with what one more file or row says of it."""
    if concept.is_mass is not None or concept.plural:
        stated = _term(term.id, term.name, "mass" if concept.is_mass else "count", concept.plural)
        term = replace(term, plural=stated.plural, countability=stated.countability)
    others = {other for other in (*term.synonyms, *synonyms) if other.lower() != term.name.lower()}
    return replace(term, synonyms=tuple(sorted(others)), covers=tuple(sorted({*term.covers, *covered})))


def _is_name(label: str) -> bool:
    return len(label) <= _LONGEST_NAME and any(map(str.isalpha, label))


def _term(id: str, name: str, countability: names.Countability, plural: str = "") -> Term:
    has_plural = countability in ("count", "both")
    return Term(id, name, plural or (names.plural(name) if has_plural else name), countability)


def _spellings(terms: Iterable[Term]) -> list[_Spelling]:
    """A name wins over a plural, a synonym and a covered name in turn. What names two terms names neither."""
    claims: dict[_Key, set[tuple[int, str, str]]] = defaultdict(set)
    for term in terms:
        plurals = [term.plural, *names.plurals(term.name)] if term.countability != "plural" else []
        ranked = ([term.name], plurals, term.synonyms, chain(*map(names.plurals, term.synonyms)))
        covered = chain(term.covers, *map(names.plurals, term.covers))
        for rank, texts in (*enumerate(ranked), (_COVERED, covered)):
            for text in texts:
                claims[names.pieces(text)].add(
                    (rank, term.id, text if names.needs_its_capitals(text) else "")
                )
    found = []
    for key, claimed in sorted(claims.items()):
        best, id, exactly = min(claimed)
        if key and all(other == id for rank, other, _ in claimed if rank == best):
            found.append(_Spelling(key, id, exactly, best != _COVERED))
    return found
