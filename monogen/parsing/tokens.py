"""What a network guesses about words, and the same about tokens, some of which are several words."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from monogen.parsing.knowledge import knowledge
from monogen.parsing.projective import Floats
from monogen.parsing.trees import PUNCTUATION, Tree
from monogen.parsing.vocabulary import Tables, continues_compound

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
    traits: Sequence[int]  # as the vocabulary gave them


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
        self.forms = list(map(str.lower, words))
        if any(guess.joins):
            self._merge()
            heads = [bisect(self.cuts, heads[word]) - 1 for word in self.leaders]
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
        count = len(self.leaders)
        cuts, leaders, end = list(range(count + 1)), list(range(count)), count
        for start in reversed(range(count)):  # so that what is yet to merge keeps its place
            if start and self.guess.joins[start]:
                continue
            if end > start + 1 and (leader := self._leader(start, end)) is not None:
                cuts[start:end], leaders[start:end] = [start], [leader]
                self.forms[start:end] = [" ".join(self.forms[start:end])]
            end = start
        self.cuts, self.leaders = cuts, leaders

    def _leader(self, start: int, end: int) -> int | None:
        """The word that links these to the sentence, if they make one token."""
        heads, relations, tags = self.guess.tree
        if PUNCTUATION in (relations[start], relations[end - 1]):
            return None
        # "credit card" is a term. In "red pen" and "black and white" an edit must reach each word.
        is_common = self.guess.semtags[end - 1] in knowledge().common_semtags and tags[start] != "NNP"
        is_term = (
            all(map(continues_compound, self.guess.traits[start + 1 : end])) and "CC" not in tags[start:end]
        )
        is_fixed = knowledge().relations["joined"].issuperset(relations[start + 1 : end])
        if is_common and not (is_term or is_fixed):
            return None
        # The tree must have them as one piece, which "Board of" is not.
        outward = [
            word
            for word in range(start, end)
            if relations[word] != PUNCTUATION and (heads[word] == word or not start <= heads[word] < end)
        ]
        return outward[-1] if len({heads[word] for word in outward}) == 1 else None
