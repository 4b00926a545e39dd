"""Derivations from words' categories, in the PMB's conventions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from monogen.ccg.category import FORWARD, Category, N, functor
from monogen.ccg.derivation import Node
from monogen.parsing.chart.fit import Reach
from monogen.parsing.chart.grammar import grammar
from monogen.parsing.chart.rules import Form, Sign, sign
from monogen.parsing.chart.search import Analysis, Span, search

_ADJECTIVE = functor(N, FORWARD, N)
_RECURRING = 14  # longer sequences of categories seldom come twice


def derive(
    categories: Sequence[Category], words: Sequence[str] | None = None, *, keep: Iterable[Span] = ()
) -> Node | None:
    """Build the simplest derivation over these categories, or return None if they have none.

    `words` tell names and numerals from other nouns and adjectives, which settles some coordinations.
    No node will cross a ``(start, end)`` span of tokens in `keep`: give it the phrases of a sentence that was
    edited, and the new derivation keeps their attachments.
    """
    analysis = analyse(categories, words, keep=keep)
    return analysis.best if analysis else None


def analyse(
    categories: Sequence[Category], words: Sequence[str] | None = None, *, keep: Iterable[Span] = ()
) -> Analysis | None:
    """Like `derive`, with the other attachments that are as good as the best."""
    signs = tuple(map(word_sign, categories, words) if words else map(sign, categories))
    return analyse_signs(signs, Reach.LAX, frozenset(keep))


@lru_cache(maxsize=1 << 15)
def word_sign(category: Category, word: str) -> Sign:
    if category is N:
        determined = word[:1].isupper() or word[:1].isdigit()
    elif category is _ADJECTIVE:
        first = word.lower().replace("~", " ").replace("-", " ").partition(" ")[0]
        determined = first[:1].isdigit() or first in grammar().counting_words
    elif category.name == "s" and word.lower() in grammar().agent_words:
        return sign(category, Form.AGENT)
    else:
        determined = False
    return sign(category, Form.DETERMINED if determined else Form.PLAIN)


def analyse_signs(
    signs: tuple[Sign, ...], widest: Reach, keep: frozenset[Span] = frozenset()
) -> Analysis | None:
    """Try the grammar's plainest part first. Sentences with the same signs share the result."""
    if not signs:
        return None
    return (_remembered if len(signs) <= _RECURRING else _analyse)(signs, widest, keep)


def _analyse(signs: tuple[Sign, ...], widest: Reach, keep: frozenset[Span]) -> Analysis | None:
    choices = [((word, 0.0),) for word in signs]
    barred = _crossing(keep, len(signs))
    best = None
    for reach in list(Reach)[any(word.takes_gap for word in signs) :]:
        found = search(choices, reach, barred=barred)
        if found and (best is None or found.cost < best.cost):
            best = found
        # A costly tree may be a misreading of something that the next pass can build.
        if reach is widest or (best and (best.cost < 1 or reach is Reach.GAPS)):
            break
    return best


_remembered = lru_cache(maxsize=1 << 14)(_analyse)


def _crossing(keep: frozenset[Span], length: int) -> set[Span]:
    barred: set[Span] = set()
    for start, end in keep:
        for inside in range(start + 1, end):
            barred.update((before, inside) for before in range(start))
            barred.update((inside, after) for after in range(end + 1, length + 1))
    return barred
