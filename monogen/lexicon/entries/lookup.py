"""Finds a word's lexical entry from its spelling alone, so that marks need neither tags nor WordNet."""

from functools import cache, lru_cache

from monogen.lexicon.entries.features import WordClass, lemmas
from monogen.lexicon.tables import rows

_ENDINGS: dict[WordClass, tuple[tuple[str, str], ...]] = {
    "verbs": (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"),
              ("ing", "e"), ("ing", "")),
    "nouns": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")),
}  # fmt: skip
_INFLECTED = {"N": "nouns", "V": "verbs"}


@lru_cache(maxsize=1 << 16)
def listed_lemma(word: str, word_class: WordClass, *, is_plain: bool = False) -> str | None:
    """The lemma under which the word has an entry. `is_plain` tells "to found" from "she found"."""
    known = lemmas(word_class)
    if is_plain and word in known:
        return word
    for lemma in possible_lemmas(word, word_class):
        if lemma in known:
            return lemma
    return None


@cache
def forms_of(verb: str) -> set[str]:
    """Every form that the verb may have. The extra ones are not words, and match nothing."""
    stems = {verb, verb.removesuffix("e"), verb + verb[-1], *([verb[:-1] + "i"] if verb[-1] == "y" else [])}
    regular = {stem + ending for stem in stems for ending in ("es", "ed", "ing")}
    return {verb, verb + "s", *regular, *_irregular_verbs().get(verb, ())}


def possible_lemmas(word: str, word_class: WordClass) -> list[str]:
    """Likeliest first. Some are not words."""
    if word_class not in _ENDINGS:
        return [word]
    found = [*_irregular().get((word, word_class), ()), word]
    for ending, restored in _endings_in(word[-1:], word_class):
        if word.endswith(ending) and len(word) > len(ending):
            stem = word.removesuffix(ending)
            found.append(stem + restored)
            if not restored and stem[-2:] == stem[-1] * 2:
                found.append(stem[:-1])
    return found


@lru_cache(maxsize=1 << 8)
def _endings_in(letter: str, word_class: WordClass) -> list[tuple[str, str]]:
    return [(ending, restored) for ending, restored in _ENDINGS[word_class] if ending[-1] == letter]


@cache
def _irregular_verbs() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for (form, word_class), verbs in _irregular().items():
        for verb in verbs if word_class == "verbs" else ():
            found.setdefault(verb, []).append(form)
    return found


@cache
def _irregular() -> dict[tuple[str, str], list[str]]:
    found: dict[tuple[str, str], list[str]] = {}
    for table in ("inflection_fixes.tsv", "inflections.tsv"):
        for lemma, tag, form in rows(table):
            found.setdefault((form, _INFLECTED[tag[0]]), []).append(lemma)
    return found
