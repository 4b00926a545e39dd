"""What paraphrases share: their edit, and a phrase in the shape that a new place asks for."""

from monogen.ccg import Category, Node, functor, parse_category
from monogen.ccg.category import BACKWARD, NP
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Retyped, Word
from monogen.natlog.edits.pieces import (
    Words,
    be,
    moved,
    noun_phrase,
    predicate,
    taking,
)
from monogen.syntax import Role

PP = parse_category("pp")


def restated(
    analysis: Analysis, kind: EditKind, head: int, words: Words, *phrases: tuple[Node, Piece | None]
) -> Edit:
    span = analysis.syntax.span(head)
    return Edit(kind, kind.relation, head, span, words=tuple(words.items()), phrases=phrases)


def modifying(analysis: Analysis, head: int, node: Node, modified: Category) -> Piece:
    """The phrase as it stands after a noun phrase or a verb phrase."""
    syntax, modifier = analysis.syntax, functor(modified, BACKWARD, modified)
    if node.category.shape is modifier.shape:
        return moved(node)
    noun = (
        noun_phrase(analysis, syntax.objects.get(head)) if syntax.roles[head] is Role.PREPOSITIONAL else None
    )
    if noun and (head, noun.end) == (node.start, syntax.span(head)[1]):
        return Joined(taking(syntax.words[head], modifier, NP, syntax.words[head], "IN"), noun, modifier)
    if not node.children:
        return Word(syntax.words[head], modifier, syntax.words[head], "RB")
    return Retyped(modifier, moved(node))


def as_predicate(analysis: Analysis, head: int, node: Node, finite: int, is_many: bool) -> Piece | None:
    """What follows a noun, as a finite verb phrase."""
    syntax = analysis.syntax
    if syntax.roles[head] is Role.PREPOSITIONAL and head == node.start and head in syntax.objects:
        noun = noun_phrase(analysis, syntax.objects[head])
        place = noun and Joined(taking(syntax.words[head], PP, NP, syntax.words[head], "IN"), noun)
        return place and Joined(be(analysis, finite, is_many, PP), place)
    said = predicate(analysis, head)
    if said is None or syntax.dependents(head, Role.SUBJECT) or said.category.feature in ("to", "b"):
        return None
    if said.start > node.start + 1 or said.end < syntax.span(head)[1]:
        return None
    if said.category.feature == "dcl":
        return moved(said)
    return Joined(be(analysis, finite, is_many, said.category), moved(said))
