"""Sentences written as `word:category`, with the marks that they should get."""

from monogen.ccg import Sentence, Token, parse_category
from monogen.parsing.chart.derive import derive

ARROWS = "↑↓=?"
VP = r"(s\np)"
SHORT = {
    "det": "np/n",
    "adj": "n/n",
    "num": "(n/n)/(n/n)",
    "iv": r"s:dcl\np",
    "tv": r"(s:dcl\np)/np",
    "do": r"(s:dcl\np)/(s:b\np)",
    "be": r"(s:dcl\np)/(s:adj\np)",
    "pred": r"s:adj\np",
    "biv": r"s:b\np",
    "btv": r"(s:b\np)/np",
    "to": r"(s:to\np)/(s:b\np)",
    "control": r"(s:dcl\np)/(s:to\np)",
    "adv": rf"{VP}\{VP}",
    "preadv": f"{VP}/{VP}",
    "prep": rf"({VP}\{VP})/np",
    "sub": rf"({VP}\{VP})/s:dcl",
    "rel": r"(n\n)/(s:dcl\np)",
}


def build(spec, derivation=None):
    tokens, start = [], 0
    for item in spec.split():
        word, category = item.split(":", 1)
        word = word.rstrip(ARROWS).replace("~", " ")
        tokens.append(Token(word, start, start + len(word), parse_category(SHORT.get(category, category))))
        start += len(word) + 1
    words = [token.text for token in tokens]
    derivation = derivation or derive([token.category for token in tokens], words)
    assert derivation, spec
    return Sentence("1", " ".join(words), tuple(tokens), derivation)


def with_arrows(spec, marked):
    """The spec again, with the computed arrow wherever it has one."""
    items = [item.split(":", 1) for item in spec.split()]
    return " ".join(
        f"{word[:-1] + mark.polarity.arrow if word[-1] in ARROWS else word}:{category}"
        for (word, category), mark in zip(items, marked.marks, strict=True)
    )
