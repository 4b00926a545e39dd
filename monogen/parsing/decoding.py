"""From a tagger's scores for words to tokens with semantic tags and a derivation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from monogen.ccg import Category, parse_category
from monogen.ccg.chart import analyse_signs, word_sign
from monogen.ccg.chart_fit import Reach
from monogen.ccg.chart_search import CLOSE, Analysis, Choice, search
from monogen.parsing.network import Floats
from monogen.parsing.vocabulary import Tables

# What a derivation may cost in each pass, in nats. One that costs more than the last is not trusted.
_PASSES = (3.0, 6.0, 10.0)
_PER_TOKEN = 0.06
_EASY = 0.7  # most derivations cost no more, and need only the plain part of the grammar
_CHOICES = 6


class Reading(NamedTuple):
    cuts: list[int]  # token i is words[cuts[i] : cuts[i + 1]]
    categories: list[Category]
    semtags: list[str]
    analysis: Analysis | None


class Decoder:
    """A word's scores are a logit for each category, each semantic tag, and joining the word before."""

    def __init__(self, tables: Tables) -> None:
        self._categories = [parse_category(text) for text in tables.categories]
        self._semtags = tables.semtags

    def decode(self, sentences: Sequence[Sequence[str]], scores: Floats) -> Iterator[Reading]:
        first_words = list(accumulate(map(len, sentences), initial=0))
        starts_token = scores[:, -1] <= 0
        starts_token[first_words[:-1]] = True
        cuts = np.append(np.flatnonzero(starts_token), len(scores))
        merged = scores[cuts[:-1]]
        for token in np.flatnonzero(np.diff(cuts) > 1):
            merged[token] = scores[cuts[token] : cuts[token + 1]].mean(axis=0)

        count = len(self._categories)
        semtags = [self._semtags[index] for index in merged[:, count:-1].argmax(axis=1).tolist()]
        tokens, best = np.arange(len(merged)), merged[:, :count].argmax(axis=1)
        doubts = merged[tokens, best][:, None] - merged[:, :count]
        doubts[tokens, best] = np.inf
        margins = doubts.min(axis=1).tolist()
        doubts[tokens, best] = 0
        categories = [self._categories[index] for index in best.tolist()]

        all_cuts = cuts.tolist()
        spans = pairwise(np.searchsorted(cuts, first_words).tolist())
        for words, offset, (first, last) in zip(sentences, first_words, spans, strict=False):
            own_cuts = [cut - offset for cut in all_cuts[first : last + 1]]
            if last - first < len(words):
                words = [words[cut] for cut in own_cuts[:-1]]
            chosen = categories[first:last]
            margin, own_doubts = min(margins[first:last]), doubts[first:last]
            if margin >= CLOSE:  # the best categories alone may do, and their tree may be known
                found = analyse_signs(tuple(map(word_sign, chosen, words)), Reach.GAPS)
                enough = margin - CLOSE
            else:
                found, enough = self._search_easy(words, own_doubts), _EASY
            if is_open := found is None or found.cost > enough:
                found = self._widen(words, own_doubts, found)
            if found and (is_open or margin < CLOSE):
                chosen = found.best.word_categories()
            yield Reading(own_cuts, chosen, semtags[first:last], found)

    def _search_easy(self, words: Sequence[str], doubts: Floats) -> Analysis | None:
        choices = self._choices(words, doubts, _EASY + CLOSE)
        has_gap = any(sign.takes_gap for word in choices for sign, _ in word)
        return search(choices, Reach.GAPS if has_gap else Reach.PLAIN, _EASY + CLOSE)

    def _widen(self, words: Sequence[str], doubts: Floats, found: Analysis | None) -> Analysis | None:
        """Search more and more of each word's categories, until no unseen one could be close to the best."""
        searched = 0.0
        for limit in _PASSES:
            limit += _PER_TOKEN * len(words)
            if found:
                if found.cost + CLOSE <= searched:
                    break
                limit = min(limit, found.cost + CLOSE)
            found, searched = search(self._choices(words, doubts, limit), Reach.GAPS, limit) or found, limit
        return found

    def _choices(self, words: Sequence[str], doubts: Floats, limit: float) -> list[list[Choice]]:
        tokens, indices = np.nonzero(doubts <= limit)
        choices: list[list[Choice]] = [[] for _ in words]
        for doubt, token, index in sorted(
            zip(doubts[tokens, indices].tolist(), tokens.tolist(), indices.tolist(), strict=True)
        ):
            if len(choices[token]) < _CHOICES:
                choices[token].append((word_sign(self._categories[index], words[token]), doubt))
        return choices
