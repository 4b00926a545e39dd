"""A taxonomy's labels as English nouns: their spelling in a sentence, their number, how they are matched."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import inflect, lemmatize, regular_form
from monogen.lexicon.wordnet import load_wordnet
from monogen.parsing.boundaries import zipf
from monogen.readers.prose.cleaning import repaired, without_markup
from monogen.system.yaml_files import shipped_yaml

Countability = Literal["count", "mass", "both", "plural"]

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_PIECE = re.compile(r"[^\W_]+|[^\w\s'’‐‑–-]")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_CAPITALISED = re.compile(r"(?<![\w'’])[A-Z][a-z]+(?![\w'’])")
_LAST_WORD = re.compile(r"[^\W\d_]+$")
_MOSTLY = 0.8
_ORDINARY_WORD = 3.0  # on the Zipf scale


@lru_cache(1 << 16)
def pieces(text: str) -> tuple[str, ...]:
    """What is compared. Case, accents, hyphens and a possessive do not count; other punctuation does."""
    plain = unicodedata.normalize("NFKD", _POSSESSIVE.sub("", text).casefold())
    return tuple(_PIECE.findall("".join(letter for letter in plain if not unicodedata.combining(letter))))


def needs_its_capitals(name: str) -> bool:
    """The acronym ALL is a leukemia, and "all" is not."""
    return name.isalpha() and name[:2].isupper() and (len(name) <= 3 or zipf(name) >= _ORDINARY_WORD)


def mean_the_same(label: str, name: str) -> bool:
    """Whether a label is the name's initials, or has the same first sense in WordNet."""
    initials = "".join(word[0] for word in pieces(name) if word not in _after_head())
    return (label.isupper() and label.lower() == initials) or () != _senses(label)[:1] == _senses(name)[:1]


def may_be_kind(label: str, name: str) -> bool:
    """Not *oscillator* of *quantum oscillator*, nor *wheel* of *car*, where WordNet has both and no link."""
    own, its = _senses(label), _senses(name)
    above = {*own, *(higher for sense in own for higher in load_wordnet().ancestors(sense))}
    return not (set(pieces(label)) < set(pieces(name)) or (own and its and above.isdisjoint(its)))


def _senses(name: str) -> tuple[str, ...]:
    return load_wordnet().senses(name, "n")


class Style:
    """Which capitals and plurals are only one file's way of writing labels."""

    def __init__(self, labels: Collection[str]) -> None:
        def mostly(some: Collection[object], among: Collection[object] = labels) -> bool:
            return len(some) > _MOSTLY * len(among)

        capitalised = [label for label in labels if not label[0].islower()]
        self._is_capitalised = mostly(capitalised)
        self._is_upper = mostly([label for label in labels if label.isupper()])
        joined = [label for label in labels if _CAMEL_JOINT.search(label) and " " not in label]
        self._is_camel = len(joined) > sum(" " in label for label in labels) and (
            self._is_capitalised or 2 * len(joined) > len(labels)
        )
        later = [word for label in labels for word in self._spaced(label).split()[1:] if len(word) > 3]
        inner = [word for word in later if word[0].isupper()]
        self._is_title = self._is_camel or mostly(inner, later)
        self._proper = set() if self._is_title else set(inner)
        self._is_plural = 2 * sum(_singular(label.lower(), False) != label.lower() for label in labels) > len(
            labels
        )

    def name(self, label: str) -> str:
        """The label as it would stand inside a sentence, in the singular."""
        name = self._spaced(label)
        if self._is_upper:
            name = " ".join(
                word.title() if len(word) > 4 or _is_listed(word) else word for word in name.split()
            )
        if self._is_capitalised or self._is_title or name[0].isupper():
            name = self._in_small_letters(name)
        return _singular(name, self._is_plural)

    def _spaced(self, label: str) -> str:
        text = " ".join(without_markup(repaired(label)).replace("_", " ").split())
        is_word = not self._is_camel or " " in text or load_wordnet().senses(text.lower(), "n")
        return (text if is_word else _CAMEL_JOINT.sub(" ", text)) or label

    def _in_small_letters(self, name: str) -> str:
        if name[:2].isupper() and " " not in name:
            return name
        if (written := _wordnet_spelling(name)) and (self._is_capitalised or written.islower()):
            return written

        def lowered(word: re.Match[str]) -> str:
            is_convention = self._is_capitalised and (self._is_title or not word.start())
            if re.match("[-–][A-Z]", name[word.end() :]) and not self._is_title:  # Lee-Yang
                return word[0]
            if (written := _wordnet_spelling(word[0])) and not written.isupper():
                return written if is_convention or (name.istitle() and " " in name) else word[0]
            is_name = word[0] in self._proper or (word.end() < len(name) and _may_be_a_name(word[0]))
            return word[0].lower() if is_convention and not is_name else word[0]

        return _CAPITALISED.sub(lowered, name)


def countability(name: str) -> Countability:
    before, head, _ = _around_head(name)
    if not head or (len(head) == 1 and before):  # "hepatitis B", "type 2"
        return "mass"
    if head.isupper():
        return "both"
    for lemma in (name.lower(), head.lower()):
        listed = entry(lemma, "nouns")
        if "count" in listed or "mass" in listed:
            is_both = "mass" in listed or _by_ending(lemma) == "both"
            return "mass" if "count" not in listed else "both" if is_both else "count"
    if guessed := _by_ending(head.lower()):
        return guessed
    return "plural" if re.search(r"[^siua]s$", head) else "count"


def plural(name: str) -> str:
    before, head, after = _around_head(name)
    if not head or head[-1].isupper():
        return f"{before}{head}{'s' * bool(head)}{after}"
    lower = head.lower()
    inflected = lower[:-2] + "es" if lower.endswith("sis") else inflect(lower, "NNS")
    return before + _with_capitals_of(head, inflected) + after


def plurals(name: str) -> Iterator[str]:
    """Every plural that a text might use."""
    yield plural(name)
    before, head, after = _around_head(name)
    if head.islower():
        yield before + regular_form(head, "NNS") + after
        for ending, learned in _rules()["learned plurals"].items():
            form = head.removesuffix(ending) + learned
            if head.endswith(ending) and len(head) > 4 and not _is_listed(form):
                yield before + form + after


def _singular(name: str, is_usually_plural: bool) -> str:
    before, head, after = _around_head(name)
    lower = head.lower()
    if re.fullmatch(r"[A-Z]{2,}s", head):
        return before + head[:-1] + after
    if not head or head.isupper() or _by_ending(lower) == "mass":
        return name
    wordnet = load_wordnet()
    if wordnet.senses(lower, "n") and not is_usually_plural:  # "glasses", "diabetes"
        lemma = lemmatize(lower, "n") if lower not in _plural_only() else lower
    else:
        lemmas = [lemma for lemma in wordnet.lemmas(lower, "n") if lemma != lower]
        lemma = next((lemma for lemma in lemmas if lower in plurals(lemma)), lower)
        if not wordnet.lemmas(lower, "n") and re.search(r"(?:[^siuae]|[^ishxz]e|oma)s$", lower):
            lemma = lower[:-1]
        elif not wordnet.lemmas(lower, "n") and lower.endswith("ities"):
            lemma = lower[:-3] + "y"
    return before + _with_capitals_of(head, lemma) + after


def _plural_only() -> Collection[str]:
    return _rules()["plural only"].split()  # type: ignore[no-any-return]


def _around_head(name: str) -> tuple[str, str, str]:
    words = name.split(" ")
    ends = (at for at, word in enumerate(words) if at and (word in _after_head() or word[:1] == "("))
    front = " ".join(words[: next(ends, len(words))])
    head = found[0] if (found := _LAST_WORD.search(front[-60:])) else ""
    return front[: len(front) - len(head)], head, name[len(front) :]


def _with_capitals_of(model: str, word: str) -> str:
    return (
        "".join(own if own.lower() == letter else letter for own, letter in zip(model, word, strict=False))
        + word[len(model) :]
    )


def _by_ending(word: str) -> Countability | None:
    kinds: tuple[Countability, ...] = ("both", "mass")
    return next(
        (kind for kind in kinds if word.endswith(tuple(_rules()["countability"][kind].split()))), None
    )


def _may_be_a_name(word: str) -> bool:
    return zipf(word) < _ORDINARY_WORD and not word.endswith(tuple(_rules()["adjective endings"].split()))


def _is_listed(word: str) -> bool:
    return any(load_wordnet().senses(word.lower(), pos) for pos in "na")


@lru_cache(1 << 14)
def _wordnet_spelling(text: str) -> str | None:
    """In small letters if WordNet has it so, else with WordNet's capitals."""
    wordnet, lower = load_wordnet(), text.lower()
    found = [
        (lemma, word)
        for pos in "nav"
        for lemma in wordnet.lemmas(lower, pos)
        for sense in wordnet.senses(lemma, pos)
        for word in wordnet.synset(sense).words
        if word.lower() == lemma
    ]
    if not found:
        return None
    return lower if any(lemma == word for lemma, word in found) else _with_capitals_of(found[0][1], lower)


@cache
def _after_head() -> frozenset[str]:
    return frozenset(_rules()["after the head"].split())


@cache
def _rules() -> Any:
    return shipped_yaml("lexicon/taxonomy/spellings.yaml")
