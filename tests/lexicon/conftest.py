from functools import cache

import pytest
from msgspec.structs import replace

import monogen
from monogen.lexicon import SentenceWords


class Place:
    """The word in brackets of "Tom saw a [dog]." It may name its sense: [dog|dog.n.03]."""

    def __init__(self, marked, vocabulary=None):
        before, _, rest = marked.partition("[")
        inside, _, after = rest.partition("]")
        word, _, sense = inside.partition("|")
        sentence = _parsed(before + word + after)
        tokens = list(sentence.tokens)
        self.index = next(i for i, token in enumerate(tokens) if token.end >= len(before + word))
        tokens[self.index] = replace(tokens[self.index], sense=sense or None)
        self.words = SentenceWords(replace(sentence, tokens=tuple(tokens)), vocabulary)

    def ask(self, method):
        return getattr(self.words, method)(self.index)

    def replacements(self):
        return {each.text: each for each in self.ask("replacements")}

    def additions(self, kind):
        return {each.text: each for each in self.words.additions(self.index, kind)}


@cache
def _parsed(text):
    return next(monogen.parse([text]))


@pytest.fixture(scope="session")
def at():
    return Place
