"""The words and phrases of a marked sentence, as one kind of thing."""

from typing import NamedTuple

from monogen.ccg import Category
from monogen.polarity.marked import MarkedSentence, is_word
from monogen.polarity.marks import Mark


class Span(NamedTuple):
    """The word or phrase over ``tokens[start:end]``."""

    start: int
    end: int
    text: str
    category: Category | None
    mark: Mark


def words(marked: MarkedSentence) -> list[Span]:
    """Every token but punctuation."""
    return [
        Span(index, index + 1, token.text, token.category, mark)
        for index, (token, mark) in enumerate(zip(marked.tokens, marked.marks, strict=True))
        if is_word(token)
    ]


def phrases(marked: MarkedSentence) -> list[Span]:
    return [
        Span(node.start, node.end, marked.sentence.text_of(node), node.category, mark)
        for node, mark in marked.phrases()
    ]
