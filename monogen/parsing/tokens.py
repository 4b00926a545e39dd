"""What a network guesses about words, and the same about tokens, some of which are several words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from monogen.parsing.outline import knowledge
from monogen.parsing.projective import Floats
from monogen.parsing.trees import PUNCTUATION, Tree
from monogen.parsing.vocabulary import Tables

_T = TypeVar("_T")


class Guess(NamedTuple):
    """What a network says of each word."""

    tree: Tree  # of each word's likeliest head, so it may have cycles
    sureness: list[float]  # that head's chance
    chances: Floats  # [word, head]
    categories: list[int]
    category_scores: Floats
    semtags: list[str]
    joins: list[int]  # 1 if it makes one token with the word before


def with_tree(guess: Guess, tree: Tree, tables: Tables) -> Guess:
    """A given tree in place of the guessed one. The guess gives the Penn tags that the tree lacks."""
    tags = [
        given if given in tables.tags else guessed
        for given, guessed in zip(tree.tags, guess.tree.tags, strict=True)
    ]
    known = {*tables.relations, *knowledge().relations["measures"]}
    relations = [each if each in known else each.partition(":")[0] for each in tree.relations]
    count = len(tags)
    certain = np.eye(count, dtype=np.float32)[tree.heads]
    joined = knowledge().relations["joined"]
    joins = [int(join or relation in joined) for join, relation in zip(guess.joins, relations, strict=True)]
    return guess._replace(
        tree=Tree(tree.heads, relations, tags), sureness=[1.0] * count, chances=certain, joins=joins
    )


class Tokens:
    """A guess by tokens. A token of several words has the labels of the one that links it to the rest."""

    def __init__(self, words: Sequence[str], guess: Guess) -> None:
        self.guess = guess
        heads, relations, tags = guess.tree
        self.cuts: Sequence[int] = range(len(words) + 1)
        self.leaders: Sequence[int] = range(len(words))
        self.forms = [word.lower() for word in words]
        if any(guess.joins):
            self._merge()
            token_of = [
                token
                for token, start in enumerate(self.cuts[:-1])
                for _ in range(start, self.cuts[token + 1])
            ]
            heads = [token_of[heads[word]] for word in self.leaders]
            self.forms = [" ".join(self.forms[start:end]) for start, end in pairwise(self.cuts)]
        self.tree = Tree(list(heads), self.of(relations), self.of(tags))

    def of(self, by_word: list[_T]) -> list[_T]:
        return (
            by_word.copy() if len(by_word) == len(self.leaders) else [by_word[word] for word in self.leaders]
        )

    @cached_property
    def chances(self) -> Floats:
        if len(self.leaders) == len(self.guess.chances):
            return self.guess.chances
        return np.add.reduceat(self.guess.chances[self.leaders], self.cuts[:-1], axis=1)

    def _merge(self) -> None:
        """Words join only if the tree has them as one piece, which "Board of" is not."""
        heads, relations, _ = self.guess.tree
        joins, cuts, leaders = self.guess.joins, [], []
        start = 0
        while start < len(joins):
            end = start + 1
            while end < len(joins) and joins[end]:
                end += 1
            leader = start
            while end > start + 1:
                words = [word for word in range(start, end) if relations[word] != PUNCTUATION]
                outward = [word for word in words if heads[word] == word or not start <= heads[word] < end]
                is_whole = bool(words) and (words[0], words[-1]) == (start, end - 1)
                if is_whole and len({heads[word] for word in outward}) == 1:
                    leader = outward[-1]
                    break
                end -= 1
            cuts.append(start)
            leaders.append(leader)
            start = end
        self.cuts, self.leaders = [*cuts, len(joins)], leaders
