"""A marked derivation in other libraries' types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from monogen.ccg import Node
from monogen.polarity.marked import MarkedSentence, is_word
from monogen.system.errors import MonogenError

if TYPE_CHECKING:
    import networkx
    import nltk


def to_networkx(marked: MarkedSentence) -> networkx.DiGraph[int]:
    import networkx

    graph: networkx.DiGraph[int] = networkx.DiGraph(id=marked.sentence.id, text=marked.text)
    pending: list[tuple[int | None, Node]] = [(None, _derivation(marked))]
    while pending:
        parent, node = pending.pop()
        number = len(graph)
        graph.add_node(number, **_attributes(marked, node))
        if parent is not None:
            graph.add_edge(parent, number)
        pending.extend((number, child) for child in reversed(node.children))
    return graph


def to_nltk(marked: MarkedSentence) -> nltk.Tree:
    from nltk import Tree

    def tree(node: Node) -> Tree:
        if node.children:
            return Tree(
                f"{node.category}{marked.mark_of(node).polarity.arrow}", list(map(tree, node.children))
            )
        token = marked.tokens[node.start]
        return Tree(
            f"{node.category}{marked.marks[node.start].polarity.arrow * is_word(token)}", [token.text]
        )

    return tree(_derivation(marked))


def _derivation(marked: MarkedSentence) -> Node:
    if marked.sentence.derivation is None:
        raise MonogenError(f"sentence {marked.sentence.id} has no tree: {marked.sentence.error}")
    return marked.sentence.derivation


def _attributes(marked: MarkedSentence, node: Node) -> dict[str, Any]:
    first = marked.tokens[node.start]
    mark = marked.mark_of(node) if node.children else marked.marks[node.start]
    attributes = {
        "text": marked.sentence.text_of(node),
        "start": first.start,
        "end": marked.tokens[node.end - 1].end,
        "category": node.category.text,
        "rule": str(node.rule),
        "polarity": str(mark.polarity),
        "operators": mark.operators,
        "depth": mark.depth,
    }
    if not node.children:
        attributes |= {
            name: value for name in ("lemma", "semtag", "sense") if (value := getattr(first, name))
        }
    return attributes
