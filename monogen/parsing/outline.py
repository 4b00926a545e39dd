"""A dependency tree over tokens, laid out for the chart: families, phrases, punctuation and lists."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from monogen.ccg import Category, atom
from monogen.parsing.chart.guided import ASIDE, AUXILIARY, BRACKETED, ORDINARY, PAUSED, Guide
from monogen.parsing.knowledge import knowledge
from monogen.parsing.projective import Floats, best_tree
from monogen.parsing.trees import PUNCTUATION, Tree

_STOP, _PAUSE, _OPENER, _CLOSER = map(atom, (".", ",", "lrb", "rrb"))
_NEAR = 0.2  # a head with this share of the best one's chance is a second choice
_TRIES = 5


@cache
def _parts() -> dict[str, int]:
    relations = knowledge().relations
    return dict.fromkeys(relations["asides"], ASIDE) | dict.fromkeys(relations["auxiliaries"], AUXILIARY)


class Outline:
    """`chances` gives each token's chance of each head. It is asked only if the heads need repair."""

    def __init__(self, forms: Sequence[str], tree: Tree, chances: Callable[[], Floats]) -> None:
        self.forms = forms
        self.heads, self.relations, self.tags = tree
        self._known = knowledge()
        self.punctuation: dict[int, Category] = {}
        self.closers: dict[int, int] = {}
        self.separators: list[int] = []  # punctuation that stands for "and"
        self._words = self._set_punctuation_apart()
        self.is_repaired = not self._lay_out()
        if self.is_repaired:
            self._repair(chances()[self._words][:, self._words])
        self.attached = self.heads  # as the treebank would have them
        if "conj" in self.relations or "parataxis" in self.relations:
            self._coordinate()
        part_of = _parts().get
        self.parts = parts = [part_of(relation, ORDINARY) for relation in self.relations]
        if len(self.punctuation) > (len(forms) - 1 in self.punctuation):
            self._mark_pauses()
        self.guide = Guide(self.order, self.families, parts, self.punctuation, self.closers)

    def dependents(self, head: int) -> list[int]:
        return [member for member in self.families.get(head, ()) if member != head]

    def has(self, head: int, relations: frozenset[str] | tuple[str, ...]) -> bool:
        for word in self.families.get(head, ()):  # noqa: SIM110 - twice as fast as any()
            if self.relations[word] in relations and word != head:
                return True
        return False

    def span(self, head: int) -> tuple[int, int]:
        """Of the phrase that a word heads, without the punctuation around it."""
        families, first, last = self.families, head, head
        while first in families and families[first][0] != first:
            first = families[first][0]
        while last in families and families[last][-1] != last:
            last = families[last][-1]
        return first, last + 1

    def _set_punctuation_apart(self) -> list[int]:
        words, known = [], self._known
        opened: list[int] = []
        for index, relation in enumerate(self.relations):
            if relation != PUNCTUATION:
                words.append(index)
            elif (form := self.forms[index]) in known.words["stops"]:
                self.punctuation[index] = _STOP
            elif opened and form == known.closer_of[self.forms[opened[-1]]]:
                self.punctuation[index], self.closers[opened.pop()] = _CLOSER, index
            elif form in known.closer_of and index + 1 < len(self.forms):
                self.punctuation[index] = _OPENER
                opened.append(index)
            elif form.isalnum():  # a word is never passed over
                self.relations[index] = "dep"
                words.append(index)
            else:
                self.punctuation[index] = _CLOSER if form in known.closer_of.values() else _PAUSE
        if not words:
            del self.punctuation[0]
            self.closers.clear()
            self.relations[0] = "root"
        return words or [0]

    def _lay_out(self) -> bool:
        """Find the families. False if the heads are not one projective tree."""
        heads, words = self.heads, self._words
        families: dict[int, list[int]] = {heads[word]: [] for word in words}
        roots = []
        for word in words:
            families[head := heads[word]].append(word)
            if head == word:
                roots.append(word)
            elif word in families:
                families[word].append(word)
        if len(roots) != 1:
            return False
        self.families = families
        self.order: list[int] = []
        return self._read(roots[0], []) == words  # as it is for a projective tree

    def _read(self, head: int, words: list[int]) -> list[int]:
        """Add a phrase's words to `words`, and its heads to the order."""
        self.order.append(head)
        families = self.families
        for member in families[head]:
            if member in families and member != head:
                self._read(member, words)
            else:
                words.append(member)
        return words

    def _repair(self, chances: Floats) -> None:
        """One word's second choice of head mostly mends the tree. The full search costs far more."""
        words, heads = self._words, self.heads
        shares = chances / (chances.max(axis=1, keepdims=True) + 1e-9)
        rows, columns = np.nonzero(shares > _NEAR)
        ranked = sorted(
            zip(shares[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True), reverse=True
        )
        changes = [
            (words[row], words[column]) for _, row, column in ranked if heads[words[row]] != words[column]
        ]
        for word, head in changes[:_TRIES]:
            first, heads[word] = heads[word], head
            if self._lay_out():
                return
            heads[word] = first
        for word, head in zip(words, best_tree(chances), strict=True):
            heads[word] = words[head]
        self._lay_out()

    def _coordinate(self) -> None:
        """Nest each list to the right. Its commas, and a semicolon between clauses, stand for "and"."""
        relations, subjects = self.relations, self._known.relations["subjects"]
        heads, separators = self.heads.copy(), []
        for head in self.order:
            family = self.families[head]
            for before, word in pairwise(family[family.index(head) :]):
                if (relation := relations[word]) not in ("conj", "parataxis"):
                    continue
                mark, is_clause = self._mark_before(word), self.has(word, subjects)
                if relation == "parataxis":
                    is_second_clause = is_clause and word == family[-1] and self.has(head, subjects)
                    if not (is_second_clause and self._joins_clauses(mark)):
                        continue
                    relations[word] = "conj"
                elif self._only_describes(word, head):
                    relations[word] = "appos"
                    continue
                if not self.has(word, ("cc",)) and self.punctuation.get(mark) is _PAUSE:
                    separators.append(mark)
                    heads[mark] = word
                is_listed = before != head and relations[before] == "conj" and not self.has(before, ("cc",))
                if is_listed and self.has(before, subjects) == is_clause:
                    heads[word] = before
        if separators:
            for mark in separators:
                del self.punctuation[mark]
                relations[mark] = "cc"
            self.separators, self.heads, self._words = separators, heads, sorted(self._words + separators)
            self._lay_out()

    def _mark_before(self, head: int) -> int:
        """The token before a phrase and its opening quotation marks."""
        mark = self.span(head)[0] - 1
        while self.punctuation.get(mark) is _OPENER and self.forms[mark] not in self._known.brackets:
            mark -= 1
        return mark

    def _joins_clauses(self, mark: int) -> bool:
        return mark in self.punctuation and self.forms[mark] in self._known.words["clause_joiners"]

    def _only_describes(self, conjunct: int, head: int) -> bool:
        """With no "and", an adjective is no conjunct of a noun: "warranty, express or implied"."""
        later = (each for each in self.families[head] if each >= conjunct and self.relations[each] == "conj")
        is_unlike = (
            self.tags[head] in self._known.tags["nouns"] and self.tags[conjunct] in self._known.describing
        )
        is_clause = self.has(head, self._known.relations["auxiliaries"])
        return is_unlike and not is_clause and not any(self.has(each, ("cc",)) for each in later)

    def _mark_pauses(self) -> None:
        """Note which phrases follow punctuation, and which stand in brackets."""
        heads, punctuation, known = self.heads, self.punctuation, self._known
        for before, word in pairwise([-1, *self._words]):
            if word == before + 1:
                continue
            # Climb to the largest phrase that starts at this word.
            starting = [word]
            while (head := heads[word]) != word and self.families[head][0] == word:
                starting.append(word := head)
            if head < word and any(punctuation[mark] is _PAUSE for mark in range(before + 1, starting[0])):
                self.parts[word] |= PAUSED
            for mark in range(before + 1, starting[0]):
                if mark in self.closers and self.forms[mark] in known.brackets:
                    inside = [each for each in starting if self.span(each)[1] <= self.closers[mark]]
                    if inside and heads[inside[-1]] != inside[-1] and self._may_be_aside(inside[-1]):
                        self.parts[inside[-1]] = BRACKETED

    def _may_be_aside(self, word: int) -> bool:
        relation, relations = self.relations[word], self._known.relations
        return relation in relations["optional"] or relation in relations["asides"]
