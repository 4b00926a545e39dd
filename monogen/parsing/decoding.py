"""From a network's guesses about words to tokens, a derivation and what is doubtful in it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from monogen.ccg import Category, Node, functor, parse_category
from monogen.ccg.category import BACKWARD, CONJ, FORWARD, VP
from monogen.parsing.chart.derive import analyse_signs, word_sign
from monogen.parsing.chart.fit import Reach
from monogen.parsing.chart.guided import AUXILIARY, PAUSED, Cell, cell, follow
from monogen.parsing.implied.categories import implied_categories
from monogen.parsing.knowledge import knowledge
from monogen.parsing.outline import Outline
from monogen.parsing.tokens import Guess, Tokens
from monogen.parsing.vocabulary import Tables

SURE = 0.9  # an attachment with a lower chance is a doubt, which names heads until they have this much
_POSSIBLE = 0.03  # a head with a lower chance is not named in one
_NAMED = 0.75  # a doubt whose heads have less of a chance together names none
_CHOICES = 3
_BEAM = 4.0  # nats between a word's best category and the others that are tried
_COSTLY = 2.0  # a derivation that costs this much is compared with one that ignores the tree
_SHORT = 16  # tokens: like the PMB's sentences, whose categories the network knows best
# What a category costs, in nats, that the tree implies and the network did not guess.
_IMPLIED_IN_SHORT, _IMPLIED, _IMPLIED_BY_GIVEN = 5.0, 1.0, 0.5
_MOST_FOR_CROSSING = 2.0
_ON_NOUN, _ON_NOUN_PHRASE = parse_category(r"n\n"), parse_category(r"np\np")

Span = tuple[int, int]


class Draft(NamedTuple):
    """A sentence as its tree has it, before it gets categories."""

    tokens: Tokens
    outline: Outline
    doubts: dict[Span, tuple[int, ...]]


def draft(words: Sequence[str], guess: Guess) -> Draft:
    tokens = Tokens(words, guess)
    outline = Outline(tokens.forms, tokens.tree, lambda: tokens.chances)
    return Draft(tokens, outline, _doubts(tokens, outline))


class Reading(NamedTuple):
    cuts: Sequence[int]  # token i is words[cuts[i] : cuts[i + 1]]
    categories: list[Category]
    semtags: list[str]
    tags: list[str]
    derivation: Node
    rivals: tuple[Node, ...]
    doubts: dict[Span, tuple[int, ...]]  # as in Sentence


@lru_cache(maxsize=1 << 15)
def _only(category: Category, word: str) -> Cell:
    return cell(((word_sign(category, word), 0.0),))


@lru_cache(maxsize=1 << 15)
def _either(guessed: Category, implied: Category, word: str, price: float) -> Cell:
    return cell(((word_sign(guessed, word), 0.0), (word_sign(implied, word), price)))


class Decoder:
    def __init__(self, tables: Tables) -> None:
        self._categories = [parse_category(text) for text in tables.categories]

    def decode(self, sentence: Draft, *, is_given: bool = False) -> Reading:
        """`is_given` says that the tree is not a guess: then it outweighs the guessed categories."""
        tokens, outline, doubts = sentence
        guess = tokens.guess
        guessed = [self._categories[place] for place in tokens.of(guess.categories)]
        best, spelled = guessed.copy(), _spelled(outline)
        for index, category in outline.punctuation.items():
            best[index] = category
        for index in outline.separators:
            best[index] = CONJ
        if "acl:relcl" in outline.relations:
            _loosen_relatives(outline, best)
        if not knowledge().words["floating"].isdisjoint(outline.forms):
            _float_quantifiers(outline, best)
        semtags = tokens.of(guess.semtags)
        cells = list(map(_only, best, spelled))
        found = None if is_given else follow(outline.guide, cells, strict=True)
        if found is None:
            implied = implied_categories(outline, best)
            is_short = len(best) <= _SHORT and not is_given
            if is_short:
                cells = self._widened(tokens, outline, implied, spelled)
            else:
                price = _IMPLIED_BY_GIVEN if is_given else _IMPLIED
                for index, category in enumerate(implied):
                    if category is not best[index]:
                        cells[index] = _either(best[index], category, spelled[index], price)
            found = follow(outline.guide, cells)
            assert found
            if is_short and found.cost >= _COSTLY:
                # The categories may be right and the tree wrong, or the PMB may bracket it otherwise.
                free = analyse_signs(tuple(map(word_sign, guessed, spelled)), Reach.GAPS)
                if free and free.cost + _crossing(free.best, outline, tokens) < found.cost:
                    return Reading(
                        tokens.cuts, guessed, semtags, outline.tags, free.best, free.rivals[:2], doubts
                    )
        for word in found.misfits:
            is_optional = outline.relations[word] in knowledge().relations["optional"]
            doubts[outline.span(word if is_optional else outline.heads[word])] = ()
        return Reading(tokens.cuts, found.categories, semtags, outline.tags, found.derivation, (), doubts)

    def _widened(
        self, tokens: Tokens, outline: Outline, implied: list[Category], spelled: list[str]
    ) -> list[Cell]:
        """Each word's best few categories, and the one that the tree implies."""
        scores = tokens.guess.category_scores[tokens.leaders]
        costs = scores.max(axis=1, keepdims=True) - scores
        options: list[dict[Category, float]] = [{} for _ in implied]
        rows, places = np.nonzero(costs < _BEAM)
        for cost, index, place in sorted(
            zip(costs[rows, places].tolist(), rows.tolist(), places.tolist(), strict=True)
        ):
            if len(options[index]) < _CHOICES and not self._categories[place].is_punctuation:
                options[index][self._categories[place]] = round(2 * cost) / 2  # so that cells recur
        cells = []
        for index, own in enumerate(options):
            if index in outline.punctuation or index in outline.separators:
                own = {implied[index]: 0.0}
            own.setdefault(implied[index], _IMPLIED_IN_SHORT)
            cells.append(cell(tuple([(word_sign(each, spelled[index]), cost) for each, cost in own.items()])))
        return cells


def _loosen_relatives(outline: Outline, categories: list[Category]) -> None:
    """A relative clause after a comma speaks of the whole noun phrase, and does not restrict its noun."""
    for word, relation in enumerate(outline.relations):
        if relation == "acl:relcl" and outline.parts[word] & PAUSED:
            pronoun = outline.span(word)[0]
            if (category := categories[pronoun]).result is _ON_NOUN:
                categories[pronoun] = functor(_ON_NOUN_PHRASE, category.slash, category.argument)


def _float_quantifiers(outline: Outline, categories: list[Category]) -> None:
    """In "have all left" the PMB composes "all" with the auxiliary, which takes the subject."""
    for word, form in enumerate(outline.forms[1:], 1):
        follows_auxiliary = form in knowledge().words["floating"] and outline.parts[word - 1] == AUXILIARY
        if follows_auxiliary and categories[word] is functor(VP, FORWARD, VP):
            categories[word] = functor(VP, BACKWARD, VP)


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


def _doubts(tokens: Tokens, outline: Outline) -> dict[Span, tuple[int, ...]]:
    doubts: dict[Span, tuple[int, ...]] = {}
    heads, is_repaired = outline.attached, outline.is_repaired
    for word, sureness in enumerate(tokens.of(tokens.guess.sureness)):
        if (
            (sureness >= SURE and not is_repaired)
            or word in outline.punctuation
            or word in outline.separators
        ):
            continue
        head = heads[word]
        if (
            word
            and outline.forms[word] in knowledge().words["negators"]
            and outline.parts[word - 1] == AUXILIARY
            and heads[word - 1] == head
        ):
            continue  # "did n't": it goes where its auxiliary goes
        if tokens.chances[word, head] >= (_NAMED if head == word else SURE):
            continue
        if head == word:  # its rival has a doubt of its own
            doubts[word, word + 1] = ()
            continue
        chances = tokens.chances[word].tolist()
        others, total = [], chances[head]
        for each in sorted(range(len(chances)), key=chances.__getitem__, reverse=True):
            if total >= SURE or chances[each] < _POSSIBLE:
                break
            if each not in (head, word):
                others.append(each)
                total += chances[each]
        # What is left is the chance that it is the root, or belongs to any of many words.
        if others or total < _NAMED:
            doubts[outline.span(word)] = (head, *sorted(others)) if total >= _NAMED else ()
    return doubts
