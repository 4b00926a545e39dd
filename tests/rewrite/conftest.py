"""Sentences with a derivation made from the categories below, so that no test rests on the parser."""

import re
from random import Random

import pytest

from monogen.ccg import Sentence, Token, parse_category
from monogen.lexicon.inflection import lemmatize
from monogen.parsing.chart.derive import derive
from monogen.polarity import polarize
from monogen.rewrite import Options, Rewriter

ALIASES = {
    "iv": r"s:dcl\np",
    "tv": r"(s:dcl\np)/np",
    "biv": r"s:b\np",
    "btv": r"(s:b\np)/np",
    "adj": r"s:adj\np",
    "copula": r"(s:dcl\np)/(s:adj\np)",
    "progressive": r"(s:dcl\np)/(s:ng\np)",
    "perfect": r"(s:dcl\np)/(s:pt\np)",
    "adverb": r"(s\np)\(s\np)",
    "vprep": r"((s\np)\(s\np))/np",
    "nprep": r"(n\n)/np",
}
USUAL = {
    "np": "i he she we they it him her them someone something nobody everyone anything",
    "np/n": "a an the some any no every his most all",
    "n/n": "old red small fake blue two three five black white few",
    "(n/n)/(n/n)": "at~least at~most fewer~than exactly",
    "tv": "bought owns has have saw washed put ate visited opened",
    "iv": "barked sang danced swam met lives slept",
    "btv": "buy own see eat",
    "copula": "is am 'm 's are were was",
    r"(s:dcl\np)/(s:b\np)": "did does do may can ca will",
    "adverb": "n't not loudly yesterday already yet",
    "adj": "tired hungry happy",
    "vprep": "in on by at",
    r"(n\n)/(s:dcl\np)": "who that",
    "(s/s)/s:dcl": "if",
    "conj": "and or",
    ",": ",",
    ".": ". ?",
}
CATEGORIES = {word: category for category, words in USUAL.items() for word in words.split()}
NAMES = {"Tom": "PER", "Mary": "PER", "Boston": "GPE"}


def make_sentence(annotated, *, tokenised=False):
    """Words between spaces, each with its usual category or else word|category. Any other is a noun."""
    text, tokens = "", []
    for item in annotated.split():
        word, _, given = item.partition("|")
        name = given or CATEGORIES.get(word.lower(), "n")
        category, word = parse_category(ALIASES.get(name, name)), word.replace("~", " ")
        if text and (tokenised or not re.match(r"[.,?']|n't", word)):
            text += " "
        part = "n" if category.text == "n" else "v" if category.feature not in ("", "adj") else ""
        lemma = lemmatize(word, part) if part and word not in NAMES else word.lower()
        tokens.append(Token(word, len(text), len(text) + len(word), category, lemma, NAMES.get(word)))
        text += word
    root = derive([token.category for token in tokens], [token.text for token in tokens])
    assert root is not None, annotated
    return Sentence("1", text, tuple(tokens), root)


@pytest.fixture(scope="session")
def mark():
    return lambda annotated, **options: polarize(make_sentence(annotated, **options))


@pytest.fixture(scope="session")
def edits(mark):
    """Every edit of the sentence itself, or those of one kind."""

    def edits(annotated, kind=None):
        marked = mark(annotated)
        found = Rewriter().edits_at(marked, 0, len(marked.tokens))
        return [edit for edit in found if kind in (None, edit.kind)]

    return edits


@pytest.fixture(scope="session")
def groups(mark):
    """The groups that many seeds give."""

    def groups(annotated, seeds=40, **options):
        marked, rewriter = mark(annotated), Rewriter(Options(**options))
        return [group for seed in range(seeds) for group in rewriter.rewrite(marked, Random(seed)).groups]

    return groups
