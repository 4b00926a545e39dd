import pytest

from monogen.ccg import Sentence, Token, parse_category
from monogen.lexicon import SentenceWords

SHORT = {
    "D": ("np/n", "DIS"),
    "N": ("n", "CON"),
    "NN": ("n/n", "CON"),
    "A": ("n/n", "IST"),
    "PER": ("n", "PER"),
    "GPE": ("n", "GPE"),
    "PRO": ("np", "PRO"),
    "IV": (r"s:dcl\np", "EPS"),
    "TV": (r"(s:dcl\np)/np", "EPS"),
    "TVS": (r"(s:dcl\np)/np", "ENS"),
    "PV": (r"(s:dcl\np)/pp", "EPS"),
    "BE": (r"(s:dcl\np)/np", "ENS"),
    "IS": (r"(s:dcl\np)/(s:adj\np)", "NOW"),
    "ADJ": (r"s:adj\np", "IST"),
    "ADV": (r"(s\np)\(s\np)", "IST"),
    "P": ("pp/np", "REL"),
}


def build(tagged):
    """A sentence from "Tom|PER drank|TV water|N|water.n.06"."""
    tokens, start = [], 0
    for item in tagged.split():
        word, tag, *sense = item.replace("~", " ").split("|")
        category, semtag = SHORT[tag]
        end = start + len(word)
        tokens.append(Token(word, start, end, parse_category(category), None, semtag, *sense))
        start = end + 1
    return Sentence("1", " ".join(token.text for token in tokens), tuple(tokens))


@pytest.fixture(scope="session")
def tagged():
    return build


@pytest.fixture(scope="session")
def words():
    return lambda text: SentenceWords(build(text))
