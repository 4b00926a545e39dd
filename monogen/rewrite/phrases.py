"""Small derivations for words that are put in, and the phrases of a sentence that they go with."""

from monogen.ccg import Category, Node, functor, parse_category
from monogen.ccg.category import BACKWARD, FORWARD, NP, VP, N
from monogen.lexicon.entries import UNLISTED, entry
from monogen.natlog import Analysis
from monogen.natlog.edits import Joined, Piece, Retyped, Word
from monogen.rewrite.knowledge import listed
from monogen.syntax import Role

DETERMINER = parse_category("np/n")
_ATTRIBUTE = parse_category("n/n")


def before(category: Category) -> Category:
    return functor(category, FORWARD, category)


def after(category: Category) -> Category:
    return functor(category, BACKWARD, category)


def noun_phrase(text: str) -> Piece:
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
    return Joined(Word(first, functor(after(modified), FORWARD, NP), pos="IN"), noun_phrase(rest))


def verb_phrase(text: str, category: Category, tag: str) -> Piece:
    verb, _, rest = text.partition(" ")
    first = rest.partition(" ")[0]
    if rest and entry(first, "prepositions") is UNLISTED and entry(rest, "adverbs") is UNLISTED:
        return Joined(Word(verb, functor(category, FORWARD, NP), pos=tag), noun_phrase(rest))
    word = Word(verb, category, pos=tag)
    return Joined(word, modifier_after(rest, VP)) if rest else word


def verb_phrases_of(analysis: Analysis, verb: int) -> list[Node]:
    """The verb phrases that the verb heads, widest first, short of its auxiliaries and its conjuncts."""
    syntax, derivation = analysis.syntax, analysis.sentence.derivation
    outside = [*syntax.auxiliaries(verb), *syntax.dependents(verb, Role.SUBJECT, Role.MARKER, Role.CONJUNCT)]
    start, end = syntax.span(verb)
    return [
        node
        for node in (derivation.path_to(verb) if derivation else [])
        if node.category.shape is VP and start <= node.start and node.end <= end
        and not any(node.start <= index < node.end for index in outside)
    ]  # fmt: skip


def noun_phrase_of(analysis: Analysis, noun: int) -> Node | None:
    span, derivation = analysis.syntax.span(noun), analysis.sentence.derivation
    path = derivation.path_to(noun) if derivation else []
    return next((node for node in path if node.category.shape is NP and (node.start, node.end) == span), None)


def leaf_of(analysis: Analysis, index: int) -> Node:
    assert analysis.sentence.derivation is not None
    return analysis.sentence.derivation.path_to(index)[-1]
