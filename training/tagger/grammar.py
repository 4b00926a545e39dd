"""Draw tagged sentences from grammar.txt."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from monogen.ccg import parse_category
from monogen.lexicon.inflection import indefinite_article
from training.tagger.examples import Example, Tagged, derives
from training.tagger.phrases import Phrases, conjugate

LONGEST = 36
_ABBREVIATIONS = {
    name: rf"(s:{name.lower()}\np)" for name in ("DCL", "B", "TO", "NG", "PT", "PSS", "ADJ")
} | {
    "S": "s:dcl",
    "V": r"(s:FORM\np)",
    "AV": r"((s\np)\(s\np))",
    "PRE": r"((s\np)/(s\np))",
}


class _TooLong(Exception):
    pass


class Grammar:
    def __init__(self, phrases: Phrases, seed: int) -> None:
        self._phrases, self._random = phrases, random.Random(seed)
        self._rules: defaultdict[str, list[tuple[float, list[str]]]] = defaultdict(list)
        self._semtags: dict[str, str] = {}
        head = ""
        for line in Path(__file__).with_name("grammar.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("="):
                semtag, *words = line.split()[1:]
                self._semtags |= dict.fromkeys(words, semtag)
            elif line.startswith(" "):
                weight, *items = line.split()
                name, _, values = head.partition(".")
                for value in values.split(","):
                    self._rules[f"{name}.{value}"].append((float(weight), items))
            elif line and not line.startswith("#"):
                head = line

    def sentences(self) -> Iterator[Example]:
        """Endless sentences, each of which has a derivation."""
        while True:
            example: Example = []
            try:
                self._expand("ROOT", example)
            except _TooLong:
                continue
            # Long draws are many and alike: keep fewer of them.
            if self._random.random() < 14 / len(example) and derives(example, 6):
                yield _spelled(example)

    def _expand(self, symbol: str, example: Example) -> None:
        if len(example) > LONGEST:
            raise _TooLong
        if "|" in symbol:
            example.append(self._word(*symbol.split("|")))
        elif symbol.startswith("*"):
            example += self._random.choice(self._phrases.phrases[symbol[1:]])
        else:
            name, _, value = symbol.partition(".")
            options = self._rules[f"{name}.{value}"] + self._rules[f"{name}.x"]
            [(_, items)] = self._random.choices(options, [weight for weight, _ in options])
            for item in items:
                self._expand(item.replace("{x}", value), example)

    def _word(self, words: str, category: str, semtag: str = "") -> Tagged:
        words, _, form = words.partition("@")
        word = self._random.choice(self._phrases.words[words[1:]] if words[0] == "$" else words.split(","))
        if form:
            return conjugate(word, form, _category(category), auxiliary=semtag == "AUX")
        return Tagged(
            word.replace("~", " ").replace("COMMA", ","), _category(category), self._semtags.get(word, semtag)
        )


@cache
def _category(short: str) -> str:
    spelled = re.sub("[A-Z]+", lambda name: _ABBREVIATIONS[name[0]], short).replace("FORM", "form")
    return parse_category(spelled).text.replace("form", "{}")


def _spelled(example: Example) -> Example:
    texts = [token.text for token in example]
    for index, text in enumerate(texts[:-1]):
        if text == "a" and texts[index + 1].islower():
            texts[index] = indefinite_article(texts[index + 1])
        elif texts[index + 1] == "n't":
            texts[index] = {"can": "ca", "will": "wo"}.get(text, text)
    texts[0] = texts[0][0].upper() + texts[0][1:]
    return [Tagged(text, token.category, token.semtag) for text, token in zip(texts, example, strict=True)]
