"""From a network's guesses about words to tokens, a derivation and what is doubtful in it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from monogen.ccg import Category, Node, parse_category
from monogen.ccg.category import CONJ
from monogen.ccg.chart import analyse_signs, word_sign
from monogen.ccg.chart_fit import Reach
from monogen.ccg.chart_guided import STRAIN, Cell, Guided, cell, follow
from monogen.parsing.implied import implied_categories
from monogen.parsing.outline import Outline, knowledge
from monogen.parsing.tokens import Guess, Tokens
from monogen.parsing.vocabulary import Tables

SURE = 0.8  # an attachment with a lower chance is a doubt
_POSSIBLE = 0.05  # a head with a lower chance is not named in one
_CHOICES = 3
_BEAM = 4.0  # nats between a word's best category and the others that are tried
_LONGEST_UNGUIDED = 24
_MOST_FOR_CROSSING = 2.0

Span = tuple[int, int]


class Reading(NamedTuple):
    cuts: Sequence[int]  # token i is words[cuts[i] : cuts[i + 1]]
    categories: list[Category]
    semtags: list[str]
    tags: list[str]
    derivation: Node
    rivals: tuple[Node, ...]
    doubts: dict[Span, tuple[int, ...]]  # as in Sentence
    misfits: list[int]


@lru_cache(maxsize=1 << 15)
def _only(category: Category, word: str) -> Cell:
    return cell(((word_sign(category, word), 0.0),))


class Decoder:
    """`trust` is the most that a category costs, in nats, if the tree implies it."""

    def __init__(self, tables: Tables, trust: float = 3.0) -> None:
        self._categories = [parse_category(text) for text in tables.categories]
        self._trust = trust

    def decode(self, words: Sequence[str], guess: Guess, *, is_given: bool = False) -> Reading:
        """`is_given` says that the tree is not a guess: then it outweighs the guessed categories."""
        tokens = Tokens(words, guess)
        outline = Outline(tokens.forms, tokens.tree, lambda: tokens.chances)
        best = [self._categories[place] for place in tokens.of(guess.categories)]
        fixed = dict(outline.punctuation) | dict.fromkeys(outline.separators, CONJ)
        for index, category in fixed.items():
            best[index] = category
        spelled = _spelled(outline)
        semtags = tokens.of(guess.semtags)
        found = None if is_given else follow(outline.guide, list(map(_only, best, spelled)), strict=True)
        if found is None:
            found = self._widen(tokens, outline, best, fixed, spelled)
            if not is_given and found.cost > STRAIN and len(best) <= _LONGEST_UNGUIDED:
                # The categories may be right and the tree wrong, or the PMB may bracket it otherwise.
                free = analyse_signs(tuple(map(word_sign, best, spelled)), Reach.GAPS)
                if free and free.cost + _crossing(free.best, outline, tokens) < found.cost:
                    return Reading(
                        tokens.cuts, best, semtags, outline.tags, free.best, free.rivals[:2], {}, []
                    )
        doubts = _doubts(tokens, outline, found)
        return Reading(
            tokens.cuts, found.categories, semtags, outline.tags, found.derivation, (), doubts, found.misfits
        )

    def _widen(
        self,
        tokens: Tokens,
        outline: Outline,
        best: list[Category],
        fixed: dict[int, Category],
        spelled: list[str],
    ) -> Guided:
        """Try each word's next best categories, and the one that the tree implies."""
        scores = tokens.guess.category_scores[tokens.leaders]
        costs = scores.max(axis=1, keepdims=True) - scores
        options: list[dict[Category, float]] = [{} for _ in best]
        rows, places = np.nonzero(costs < _BEAM)
        for cost, index, place in sorted(
            zip(costs[rows, places].tolist(), rows.tolist(), places.tolist(), strict=True)
        ):
            if len(options[index]) < _CHOICES and not self._categories[place].is_punctuation:
                options[index][self._categories[place]] = round(2 * cost) / 2  # so that cells recur
        cells = []
        for index, (own, implied) in enumerate(zip(options, implied_categories(outline, best), strict=True)):
            if index in fixed:
                own = {fixed[index]: 0.0}
            else:
                own[implied] = min(own.get(implied, self._trust), self._trust)
            cells.append(cell(tuple([(word_sign(each, spelled[index]), cost) for each, cost in own.items()])))
        found = follow(outline.guide, cells)
        assert found
        return found


def _spelled(outline: Outline) -> list[str]:
    """To the chart a capital is a name, which shares no determiner: "no cats and Bo"; "any user or owner"."""
    forms = list(outline.forms)
    if "conj" in outline.relations:
        determiners = knowledge().relations["determiners"]
        for word, relation in enumerate(outline.relations):
            if relation == "conj" and outline.tags[word] == "NNP":
                first = outline.attached[word]
                if outline.tags[first] != "NNP" or not outline.has(first, determiners):
                    forms[word] = forms[word].title()
    return forms


def _crossing(derivation: Node, outline: Outline, tokens: Tokens) -> float:
    """What it costs that a derivation breaks up phrases of the tree."""
    spans = [(node.start, node.end) for node in derivation.walk() if len(node.children) == 2]
    spans = [_trimmed(span, outline) for span in spans]
    cost = 0.0
    for head in outline.order[1:]:
        start, end = outline.span(head)
        if any(first < start < last < end or start < first < end < last for first, last in spans):
            chance = min(tokens.chances[each, outline.attached[each]] for each in outline.families[head])
            cost += min(-log(1.001 - chance), _MOST_FOR_CROSSING)
    return cost


def _trimmed(span: Span, outline: Outline) -> Span:
    start, end = span
    while end > start and end - 1 in outline.punctuation:
        end -= 1
    while start < end and start in outline.punctuation:
        start += 1
    return start, end


def _doubts(tokens: Tokens, outline: Outline, found: Guided) -> dict[Span, tuple[int, ...]]:
    doubts: dict[Span, tuple[int, ...]] = {}
    heads, is_repaired = outline.attached, outline.is_repaired
    for word, sureness in enumerate(tokens.of(tokens.guess.sureness)):
        if (
            (sureness >= SURE and not is_repaired)
            or word in outline.punctuation
            or word in outline.separators
        ):
            continue
        head, chances = heads[word], tokens.chances[word].tolist()
        if head != word and chances[head] < SURE:
            others = [
                each
                for each, chance in enumerate(chances)
                if chance >= _POSSIBLE and each not in (head, word)
            ]
            doubts[outline.span(word)] = (head, *others) if others else ()
    optional = knowledge().relations["optional"]
    for word in found.misfits:
        doubts[outline.span(word if outline.relations[word] in optional else outline.heads[word])] = ()
    return doubts
