"""Paraphrases that only move a phrase."""

from collections.abc import Iterator

from monogen.ccg import Node, functor
from monogen.ccg.category import FORWARD, NP, VP
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Joined, Word
from monogen.natlog.edits.paraphrases.shapes import modifying, restated
from monogen.natlog.edits.pieces import (
    Words,
    moved,
    nodes,
    noun_phrase,
    phrase,
    predicate,
)
from monogen.polarity import Relation
from monogen.syntax import Role


def reordered(analysis: Analysis, head: int) -> Iterator[Edit]:
    """Moves a particle up to its verb, a phrase from the front to the end, or one phrase past its like."""
    syntax, role, host = analysis.syntax, analysis.syntax.roles[head], analysis.syntax.governors[head]
    if role not in _MOVES or not (own := phrase(analysis, head)):
        return
    is_fronted = role in (Role.PREPOSITIONAL, Role.ADVERB) and head < host and syntax.is_verb(host)
    yield from (_to_the_end if is_fronted else _MOVES[role])(analysis, head, host, own)


def _up_to_its_verb(analysis: Analysis, particle: int, verb: int, own: Node) -> Iterator[Edit]:
    """*Picked the box up* becomes *picked up the box*."""
    syntax = analysis.syntax
    if particle > verb + 1 and (thing := noun_phrase(analysis, syntax.dependent(verb, Role.OBJECT))):
        category = functor(functor(syntax.categories[verb].result.result, FORWARD, NP), FORWARD, own.category)
        words: Words = {verb: Word(syntax.tokens[verb].text, category)}
        yield restated(analysis, EditKind.WORD_ORDER, verb, words, (thing, moved(own)), (own, moved(thing)))


def _past_a_conjunct(analysis: Analysis, head: int, host: int, own: Node) -> Iterator[Edit]:
    """*Tea and milk* becomes *milk and tea*."""
    both = analysis.syntax.coordination_of(head)
    if both and head == both.heads[-1] and analysis.syntax.words[both.coordinator] != "but":
        parts = [found[0] for span in both.parts[-2:] if (found := nodes(analysis, span))]
        if len(parts) == 2 and parts[0].category.feature == parts[1].category.feature:
            yield _swapped(analysis, both.coordinator, *parts)


def _to_the_end(analysis: Analysis, head: int, verb: int, own: Node) -> Iterator[Edit]:
    """*In the park, Tom sang* becomes *Tom sang in the park*."""
    syntax, main = analysis.syntax, predicate(analysis, verb)
    if (
        main
        and analysis.entry(head).flags & {"place", "time", "manner"}
        and not syntax.dependents(verb, Role.CONJUNCT)
    ):
        words: Words = {own.end: None} if syntax.word(own.end) == "," else {}
        piece = Joined(main, modifying(analysis, head, own, VP), main.category)
        yield restated(analysis, EditKind.WORD_ORDER, verb, words, (own, None), (main, piece))


def _past_its_like(analysis: Analysis, head: int, host: int, own: Node) -> Iterator[Edit]:
    """*A big old house* becomes *an old big house*."""
    syntax, classes = analysis.syntax, analysis.words.classes
    for other in syntax.dependents(host, syntax.roles[head]):
        next_one = phrase(analysis, other)
        if next_one and next_one.start == own.end and next_one.category is own.category:
            flags = analysis.entry(head).flags | analysis.entry(other).flags
            if not flags & {"privative", "quantity", "frame"} and "n" not in (classes[head], classes[other]):
                yield _swapped(analysis, host, own, next_one)


_MOVES = {
    Role.PARTICLE: _up_to_its_verb,
    Role.CONJUNCT: _past_a_conjunct,
    Role.PREPOSITIONAL: _past_its_like,
    Role.ADVERB: _past_its_like,
    Role.ATTRIBUTE: _past_its_like,
}


def _swapped(analysis: Analysis, head: int, first: Node, second: Node) -> Edit:
    phrases = (first, moved(second)), (second, moved(first))
    return Edit(EditKind.WORD_ORDER, Relation.EQUIVALENT, head, (first.start, second.end), phrases=phrases)
