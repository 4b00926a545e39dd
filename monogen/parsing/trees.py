"""Dependency trees over a sentence's words, in the relations of Universal Dependencies."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from monogen.ccg import Arc

PUNCTUATION = "punct"


class Tree(NamedTuple):
    heads: list[int]  # the root is its own head
    relations: list[str]
    tags: list[str]  # Penn Treebank


def aligned(arcs: Sequence[Arc], words: Sequence[str], starts: Sequence[int]) -> Tree:
    """A given tree over our own words, which may be cut otherwise: *15-year* is three words in a treebank."""

    def depth(index: int) -> int:
        steps = 0
        while arcs[index].head != index:
            index, steps = arcs[index].head, steps + 1
        return steps

    # Each arc belongs to one word, and a word stands where the highest of its arcs does.
    owners = []
    for arc in arcs:
        first = last = max(bisect_right(starts, arc.start) - 1, 0)
        while last + 1 < len(words) and starts[last + 1] < arc.end:
            last += 1
        owners.append(next((i for i in range(first, last + 1) if any(map(str.isalnum, words[i]))), first))
    highest: dict[int, int] = {}
    for index in sorted(range(len(arcs)), key=lambda i: (arcs[i].relation == PUNCTUATION, depth(i))):
        highest.setdefault(owners[index], index)
    arc_starts = [arc.start for arc in arcs]
    tree = Tree([], [], [])
    for index, word in enumerate(words):
        if index in highest:
            arc = arcs[highest[index]]
            head, relation, tag = owners[arc.head], arc.relation, arc.pos
            is_participle = relation == "amod" and "-" in word and tag in ("VBN", "VBG", "NN")
            tag = "JJ" if is_participle else tag
        else:  # the rest of a word that we cut and the treebank does not
            within = max(bisect_right(arc_starts, starts[index]) - 1, 0)
            head, is_word = owners[within], any(map(str.isalnum, word))
            relation, tag = ("goeswith", arcs[within].pos) if is_word else (PUNCTUATION, ".")
        tree.heads.append(head)
        tree.relations.append(relation)
        tree.tags.append(tag or "")
    return tree
