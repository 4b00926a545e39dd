"""A sentence with its tokens and derivation: what readers and parsers make, and every later stage takes."""

from typing import Any

import msgspec

from monogen.ccg.category import Category
from monogen.ccg.derivation import Node


class Token(msgspec.Struct, frozen=True, gc=False):
    """One word, or one multiword expression. What the input does not give is None.

    `text` is ``sentence.text[start:end]``: ``credit card``, never ``credit~card``.
    """

    text: str
    start: int
    end: int
    category: Category | None = None
    lemma: str | None = None
    semtag: str | None = None
    sense: str | None = None
    pos: str | None = None  # a Penn Treebank tag


class Sentence(msgspec.Struct, frozen=True, gc=False):
    """A sentence. One without a derivation says why in `error`."""

    id: str
    text: str
    tokens: tuple[Token, ...]
    derivation: Node | None = None
    error: str | None = None
    # Analyses of the same tokens that a parser scored nearly as well. A mark on which they differ is unknown.
    rivals: tuple[Node, ...] = ()
    # (start, end) in tokens of each phrase whose attachment is unsure. So is the extent of what holds it.
    doubts: tuple[tuple[int, int], ...] = ()
    # For each doubt, the tokens that the phrase may depend on, the chosen one first. Empty: it may be any.
    doubt_heads: tuple[tuple[int, ...], ...] = ()
    columns: tuple[tuple[str, Any], ...] = ()  # (name, value) of the cells kept from its row of a table
    document: str = ""  # sentences with the same one share a split. Empty: it stands alone
    preceding: tuple[str, ...] = ()  # up to two sentences just before it in its paragraph or cell, in order

    def text_of(self, node: Node) -> str:
        return self.text[self.tokens[node.start].start : self.tokens[node.end - 1].end]


class Arc(msgspec.Struct, frozen=True, gc=False):
    """A word of a Universal Dependencies tree, over ``text[start:end]``."""

    start: int
    end: int
    head: int  # its place among the arcs; the root is its own head
    relation: str
    pos: str | None = None


class RawText(msgspec.Struct, frozen=True, gc=False):
    """Plain text on its way to a parser."""

    id: str
    text: str
    is_paragraph: bool = False  # to be split into sentences; otherwise it gives exactly one Sentence
    senses: tuple[tuple[str, str], ...] = ()  # (lemma, sense) that the input names, in order, without offsets
    tree: tuple[Arc, ...] = ()  # dependencies that the input gives, which the built-in parser follows
    columns: tuple[tuple[str, Any], ...] = ()
    shares_id: bool = False  # the id is the user's own, so its sentences all have it, with no number added
    is_fragment: bool = False  # it completes a lead-in such as "You may not:", and cannot be read alone
    document: str = ""
    preceding: tuple[str, ...] = ()  # where the input has already cut its paragraph into sentences
