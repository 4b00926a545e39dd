"""Derivation trees. A node holds no words, only their positions, so sentences can share a tree."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from monogen.ccg.category import Category
from monogen.ccg.rules import Rule, binary_rule, unary_rule


class Node(msgspec.Struct, frozen=True, gc=False):
    """The constituent over ``tokens[start:end]``."""

    category: Category
    rule: Rule
    start: int
    end: int
    children: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        """This node and all below it, parents first and left to right."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))

    def word_categories(self) -> list[Category]:
        categories, pending = [], [self]
        while pending:
            node = pending.pop()
            while children := node.children:
                node = children[0]
                if len(children) > 1:
                    pending.append(children[1])
            categories.append(node.category)
        return categories

    def path_to(self, index: int) -> list[Node]:
        """The nodes from this one down to the word at `index`."""
        path = [self]
        while children := path[-1].children:
            path.append(children[0] if index < children[0].end else children[-1])
        return path


_WORD = Rule.WORD


def leaf(category: Category, index: int) -> Node:
    return Node(category, _WORD, index, index + 1)


def unary(category: Category, child: Node) -> Node:
    return Node(category, unary_rule(category, child.category), child.start, child.end, (child,))


def binary(category: Category, left: Node, right: Node) -> Node:
    rule = binary_rule(category, left.category, right.category)
    return Node(category, rule, left.start, right.end, (left, right))
