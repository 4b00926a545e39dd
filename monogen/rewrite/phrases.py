"""Small derivations for words that are put in, and the phrases of a sentence that they go with."""

from monogen.ccg import Category, Node, functor, parse_category
from monogen.ccg.category import BACKWARD, FORWARD, NP, VP, N
from monogen.lexicon.entries import UNLISTED, entry
from monogen.natlog import Analysis
from monogen.natlog.edit import Joined, Piece, Retyped, Word
from monogen.natlog.edits.pieces import path
from monogen.rewrite.knowledge import listed

DETERMINER = parse_category("np/n")
_ATTRIBUTE = parse_category("n/n")


def before(category: Category) -> Category:
    return functor(category, FORWARD, category)


def after(category: Category) -> Category:
    return functor(category, BACKWARD, category)


def new_noun_phrase(text: str) -> Piece:
    first, *rest = words = text.split()
    has_determiner = bool(rest) and first in listed("determiners")
    *attributes, head = rest if has_determiner else words
    noun: Piece = Word(head, N, pos="NNP" if head.istitle() else "NN")
    for attribute in reversed(attributes):
        noun = Joined(Word(attribute, _ATTRIBUTE, pos="JJ"), noun)
    return Joined(Word(first, DETERMINER, pos="DT"), noun) if has_determiner else Retyped(NP, noun)


def modifier_after(text: str, modified: Category) -> Piece:
    """An adverb, or a preposition with its object."""
    first, _, rest = text.partition(" ")
    if not rest or entry(first, "prepositions") is UNLISTED:
        return Word(text, after(modified), pos="RB")
    return Joined(Word(first, functor(after(modified), FORWARD, NP), pos="IN"), new_noun_phrase(rest))


def new_verb_phrase(text: str, category: Category, tag: str) -> Piece:
    verb, _, rest = text.partition(" ")
    first = rest.partition(" ")[0]
    if rest and entry(first, "prepositions") is UNLISTED and entry(rest, "adverbs") is UNLISTED:
        return Joined(Word(verb, functor(category, FORWARD, NP), pos=tag), new_noun_phrase(rest))
    word = Word(verb, category, pos=tag)
    return Joined(word, modifier_after(rest, VP)) if rest else word


def whole_verb_phrase(analysis: Analysis, verb: int) -> Node | None:
    """The narrowest that holds the verb and all that follows it, and no auxiliary."""
    end, auxiliaries = analysis.syntax.span(verb)[1], analysis.syntax.auxiliaries(verb)
    found = (node for node in reversed(path(analysis, verb)) if node.category.shape is VP and node.end == end)
    return next((node for node in found if node.start > max(auxiliaries, default=-1)), None)


def leaf_of(analysis: Analysis, index: int) -> Node:
    return path(analysis, index)[-1]
