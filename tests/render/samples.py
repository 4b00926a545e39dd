"""Sentences with given categories, so that the drawings do not depend on the tagger."""

from monogen.ccg import Sentence, Token, parse_category
from monogen.parsing.chart.derive import derive
from monogen.polarity import polarize
from monogen.render import DrawnSentence

_SHORT_NAMES = {
    "det": "np/n",
    "adj": "n/n",
    "iv": r"s:dcl\np",
    "tv": r"(s:dcl\np)/np",
    "base": r"(s:b\np)/np",
    "aux": r"(s:dcl\np)/(s:b\np)",
    "adv": r"(s\np)\(s\np)",
    "prep": r"(n\n)/np",
    "vprep": r"((s\np)\(s\np))/np",
    "rel": r"(n\n)/(s:dcl\np)",
    "objrel": r"(n\n)/(s:dcl/np)",
    "if": "(s/s)/s:dcl",
}


def sentence(*words, id="1"):
    """Each word is (text, category[, semantic tag[, sense]])."""
    text, tokens = "", []
    for word, category, semtag, sense in ((*word, None, None)[:4] for word in words):
        text += " " * bool(text and word not in ".,")
        parsed = parse_category(_SHORT_NAMES.get(category, category))
        tokens.append(Token(word, len(text), len(text + word), parsed, semtag=semtag, sense=sense))
        text += word
    derivation = derive([token.category for token in tokens], [token.text for token in tokens])
    assert derivation
    return DrawnSentence.of(polarize(Sentence(id, text, tuple(tokens), derivation)))


def tagged(text, id="1"):
    return sentence(*(word.split("|") for word in text.split()), id=id)


def about(noun):
    return sentence(("No", "det"), (noun, "n"), ("barked", "iv"), (".", "."))


SHORT = tagged(
    "No|det|NOT dog|n|CON|dog.n.01 without|prep|NOT a|det|DIS cat|n|CON|cat.n.01 "
    "barked|iv|EPS|bark.v.04 .|.|NIL",
    id="short",
)
MEDIUM = tagged(
    "Every|det student|n who|rel did|aux not|adv buy|base a|det red|adj book|n borrowed|tv most|det "
    "maps|n from|prep the|det library|n .|.",
    id="medium",
)
LONG = tagged(
    "If|if every|det farmer|n who|rel owns|tv a|det grey|adj donkey|n that|objrel no|det child|n likes|tv "
    "sells|tv some|det fresh|adj apples|n and|conj some|det pears|n at|vprep a|det market|n ,|, no|det "
    "trader|n without|prep a|det licence|n from|prep the|det council|n will|aux buy|base a|det wooden|adj "
    "cart|n or|conj a|det horse|n near|vprep Zürich|np .|.",
    id="long",
)
WIDE = tagged("No|det 東京タワー|adj 観光客|n ordered|tv a|det naïve|adj café☕|n .|.", id="wide")
UNANALYSED = DrawnSentence.of(
    polarize(Sentence("broken", "Of of", (Token("Of", 0, 2), Token("of", 3, 5)), error="no derivation"))
)
ALL = [SHORT, MEDIUM, LONG, WIDE, UNANALYSED]

HOSTILE = [
    "<script>alert(1)</script>",
    "</script><img src=x onerror=alert(1)>",
    "<!--<script>",
    "R&D&amp;",
    "100%_#1${x}^^5c~",
    r"\input{secret}",
    "[bold]x[/bold]",
    "a\x1b[31m\x07\x00\x9b\u202eb",
    "a--b,,c''d`<<|\"",
]
