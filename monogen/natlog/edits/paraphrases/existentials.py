"""Paraphrases that take out *there is*, or put it in."""

from collections.abc import Iterator

from monogen.ccg import Node, functor, parse_category
from monogen.ccg.category import BACKWARD, FORWARD, NP, VP, N
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Retyped, Word
from monogen.natlog.edits.determiners import determined
from monogen.natlog.edits.paraphrases.shapes import as_predicate, modifying, restated
from monogen.natlog.edits.pieces import (
    CLAUSE,
    FINITE,
    be,
    is_plural,
    nodes,
    noun_phrase,
    path,
    phrase,
    predicate,
)
from monogen.syntax import Role

_THERE = parse_category("np:thr")
_CODAS = (Role.RELATIVE, Role.ADJUNCT, Role.PREPOSITIONAL, Role.COMPLEMENT, Role.ADVERB)


def existential(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*There is no dog barking* becomes *no dog is barking*; so too with *in the park* and *that barks*."""
    syntax = analysis.syntax
    there, noun = syntax.dependent(verb, Role.SUBJECT), syntax.dependent(verb, Role.PREDICATE, Role.OBJECT)
    if there is None or noun is None or syntax.words[there] != "there" or syntax.finite(verb) != verb:
        return
    own = [each for each in syntax.dependents(verb) if syntax.roles[each] in _CODAS and each > noun]
    end = max(syntax.span(each)[1] for each in (noun, *own))
    clause, whole = nodes(analysis, (there, end)), noun_phrase(analysis, noun)
    if not (clause and whole) or (there, whole.start) != (verb - 1, verb + 1):
        return
    for coda in sorted(range(noun + 1, end), key=lambda each: not syntax.is_verb(each)):
        if _may_be_predicate(analysis, coda, noun, verb) and (
            parts := _parted(analysis, verb, noun, whole, coda, end)
        ):
            piece, lifted = parts
            yield restated(analysis, EditKind.EXISTENTIAL, verb, {}, (clause[-1], piece), *lifted)


def _may_be_predicate(analysis: Analysis, coda: int, noun: int, verb: int) -> bool:
    syntax, role = analysis.syntax, analysis.syntax.roles[coda]
    is_inner = role is Role.PREPOSITIONAL and syntax.governors[coda] not in (noun, verb)
    is_content = role is Role.COMPLEMENT and syntax.finite(coda)  # "a chance that it rains"
    return role in _CODAS and not (is_inner or is_content or syntax.words[coda] == "of")


def _parted(
    analysis: Analysis, verb: int, noun: int, whole: Node, coda: int, end: int
) -> tuple[Piece, list[tuple[Node, Piece | None]]] | None:
    """The clause whose predicate runs from the coda's phrase to `end`, and the phrases that it lifts out."""
    start = analysis.syntax.span(coda)[0]
    said, before = list(_phrases_from(analysis, start, end)), list(_phrases_from(analysis, whole.end, start))
    if not said or None in (*said, *before) or not (first := said[0]) or first[0] != coda:
        return None
    if not (piece := as_predicate(analysis, coda, first[1], verb, is_plural(analysis, noun))):
        return None
    subject: Piece = whole
    lifted: list[tuple[Node, Piece | None]] = []
    if not determined(analysis, noun).text and (core := _bare_noun(analysis, noun)):  # no generic
        lifted = [(core[0], Joined(Word("some", functor(NP, FORWARD, N), "some", "DT"), core[1]))]
    for head, node in filter(None, before):
        subject = Joined(subject, modifying(analysis, head, node, NP), NP)
    for head, node in filter(None, said[1:]):
        piece = Joined(piece, modifying(analysis, head, node, VP), FINITE)
    return Joined(subject, piece, CLAUSE), [*lifted, *((each[1], None) for each in said if each)]


def with_there(analysis: Analysis) -> Iterator[Edit]:
    """The other way, for a sentence with *there is* whose parse does not show where its subject ends."""
    syntax, verb = analysis.syntax, analysis.syntax.root
    noun, finite = syntax.dependent(verb, Role.SUBJECT), syntax.finite(verb)
    if noun is None or finite in (None, verb) or syntax.word(finite or 0) not in listed("forms of be"):
        return
    subject, said, clause = noun_phrase(analysis, noun), predicate(analysis, verb), phrase(analysis, verb)
    text, _, own = determined(analysis, noun)
    if (
        subject
        and said
        and clause
        and text
        and own
        and own.counts
        and finite
        and not analysis.is_negated(verb)
    ):
        rest = Retyped(functor(NP, BACKWARD, NP), said)
        is_ = Joined(be(analysis, finite, is_plural(analysis, noun), NP), Joined(subject, rest, NP), FINITE)
        piece = Joined(Word("there", _THERE, "there", "EX"), is_, CLAUSE)
        if (subject.start, subject.end, said.start) == (clause.start, finite, finite):
            yield restated(analysis, EditKind.EXISTENTIAL, verb, {finite: None}, (clause, piece))


def _bare_noun(analysis: Analysis, noun: int) -> tuple[Node, Node] | None:
    """The noun phrase that has no determiner, and its noun."""
    bare = (n for n in path(analysis, noun) if len(n.children) == 1 and n.children[0].category.shape is N)
    return next(((n, n.children[0]) for n in bare if n.category.shape is NP and n.start > 0), None)


def _phrases_from(analysis: Analysis, start: int, end: int) -> Iterator[tuple[int, Node] | None]:
    """The modifiers, with their heads, that make up these words. None if there is something else."""
    syntax = analysis.syntax
    while start < end:
        head = next(i for i in (start, *syntax.above(start)) if syntax.governors[i] < start)
        node = phrase(analysis, head) if syntax.roles[head] in _CODAS else None
        yield (head, node) if node else None
        start = node.end if node and node.start == start else end
