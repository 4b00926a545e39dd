"""Builds a sentence and its derivation from parts of another, so that their attachments stay as they were."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from monogen.ccg import Category, Node, Sentence, Token, atom, binary, functor, leaf, unary
from monogen.rewrite.surface import capitalise
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import GONE


class Word(NamedTuple):
    text: str
    category: Category
    lemma: str | None = None
    origin: int = GONE  # the source's word that this is a form of
    is_clitic: bool = False


class Branch(NamedTuple):
    category: Category
    children: tuple[Piece, ...]


Piece = Node | Word | Branch


@cache
def with_feature(category: Category, feature: str) -> Category:
    if category.slash:
        return functor(with_feature(category.result, feature), category.slash, category.argument)
    return atom(category.name, feature)


class Graft:
    """Say what changes in `phrases` and `words`, then `build` once."""

    def __init__(self, source: Syntax) -> None:
        self.source = source
        self.phrases: dict[int, Piece] = {}  # by the id of the node that gives way
        self.words: dict[int, Piece | None] = {}  # by position; None deletes the word
        self.forms: dict[int, str] = {}
        self.places = [GONE] * len(source.tokens)
        self._verb, self._feature = GONE, ""
        self._tokens: list[Token] = []
        self._text = ""

    def inflect(self, index: int, text: str, tag: str, feature: str = "") -> None:
        """Give a word another form. A verb's new `feature` passes to the phrases that it heads."""
        category = self.source.category(index)
        if feature:
            self._verb, self._feature = index, feature
            category = with_feature(category, feature)
        self.words[index] = Word(text, category, self.source.tokens[index].lemma, index)
        self.forms[index] = tag

    def build(self, top: Piece) -> Sentence:
        source = self.source
        stops = range(source.length, len(source.tokens))
        self.words.update(dict.fromkeys(stops))
        root = self._copy(top)
        assert root is not None
        for index in stops:
            stop = self._write(Word(source.tokens[index].text, atom("."), None, index, is_clitic=True))
            root = binary(root.category, root, stop)
        return Sentence(source.sentence.id, self._text, tuple(self._tokens), root)

    def _copy(self, piece: Piece) -> Node | None:
        if isinstance(piece, Word):
            return self._write(piece)
        if isinstance(piece, Branch):
            return self._join(piece.category, piece.children)
        if (other := self.phrases.pop(id(piece), None)) is not None:
            return self._copy(other)
        if piece.children:
            category = piece.category
            if piece.start <= self._verb < piece.end and category.slash and category.name == "s":
                category = with_feature(category, self._feature)
            return self._join(category, piece.children)
        if piece.start in self.words:
            other = self.words[piece.start]
            return other and self._copy(other)
        return self._keep(piece)

    def _join(self, category: Category, children: tuple[Piece, ...]) -> Node | None:
        left = self._copy(children[0])
        if len(children) == 1:
            return left and unary(category, left)
        right = self._copy(children[1])
        return binary(category, left, right) if left and right else left or right

    def _keep(self, node: Node) -> Node:
        index, source = node.start, self.source
        token = source.tokens[index]
        text = token.text
        if index == 0 and not source.is_always_capitalised(0):
            text = text[0].lower() + text[1:]
        is_clitic = index > 0 and token.start == source.tokens[index - 1].end
        return self._write(Word(text, node.category, token.lemma, index, is_clitic), token)

    def _write(self, word: Word, token: Token | None = None) -> Node:
        text = word.text
        if not self._text:
            text = capitalise(text) if self.source.sentence.text[0].isupper() else text
        elif not word.is_clitic:
            self._text += " "
        start, index = len(self._text), len(self._tokens)
        self._text += text
        if word.origin != GONE:
            self.places[word.origin] = index
        semtag, pos = (token.semtag, token.pos) if token else (None, self.forms.get(word.origin))
        self._tokens.append(Token(text, start, len(self._text), word.category, word.lemma, semtag, None, pos))
        return leaf(word.category, index)
