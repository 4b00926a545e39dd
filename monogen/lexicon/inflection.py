"""Word forms. The irregular ones are a table made from lemminflect and inflect, which are slow to import."""

import re
from functools import cache, lru_cache

from monogen.lexicon.tables import rows, word_list
from monogen.lexicon.wordnet import load_wordnet

_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SILENT_E = re.compile(r"[^eoy]e$")
_EIGHT_OR_ELEVEN = re.compile(r"8|1[18](\d\d|(\d{3})*)(?!\d)")  # 1800 is read as a year
_VOWEL = re.compile(r"[AEIOU]")
_LONGEST_SPELLED_OUT = 3  # an FBI agent, but a NASA engineer
_FIRST_WORD = re.compile(r"\w[\w-]*")


@lru_cache(1 << 14)
def inflect(lemma: str, tag: str) -> str:
    """The form for a Penn Treebank tag. A phrase inflects its head: *credit cards*, *picked up*."""
    if tag not in ("NNS", "VBZ", "VBD", "VBN", "VBG"):
        return lemma
    if listed := _irregular().get((lemma, tag)):
        return listed
    if " " not in lemma:
        return regular_form(lemma, tag)
    words = lemma.split(" ")
    head = 0 if tag != "NNS" else words.index("of", 1) - 1 if "of" in words[1:] else -1
    words[head] = inflect(words[head], tag)
    return " ".join(words)


def regular_form(lemma: str, tag: str) -> str:
    if tag == "VBG":
        return (lemma[:-1] if _SILENT_E.search(lemma) else lemma) + "ing"
    if tag in ("VBD", "VBN"):
        return lemma[:-1] + "ied" if _CONSONANT_Y.search(lemma) else lemma.removesuffix("e") + "ed"
    if _CONSONANT_Y.search(lemma):
        return lemma[:-1] + "ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")


@lru_cache(1 << 16)
def lemmatize(word: str, pos: str) -> str:
    """The commonest lemma that `word` is a form of, or the word itself if WordNet has none."""
    wordnet = load_wordnet()

    def frequency(lemma: str) -> int:
        return sum(count for _, count in wordnet.tag_counts(lemma, pos))

    word = word.lower()
    lemmas = wordnet.lemmas(word, pos)
    if word in lemmas and pos in "nv":  # "boss" is no form of "bos"
        tags = ("NNS",) if pos == "n" else ("VBZ", "VBD", "VBN", "VBG")
        lemmas = tuple(lemma for lemma in lemmas if word in (lemma, *(inflect(lemma, tag) for tag in tags)))
    return max(lemmas, key=frequency, default=word)


@lru_cache(1 << 14)
def indefinite_article(text: str) -> str:
    """*a* or *an*, for the word that `text` starts with."""
    word = match[0] if (match := _FIRST_WORD.search(text)) else ""
    first = word.partition("-")[0]
    if first[:1].isdigit():
        return "an" if _EIGHT_OR_ELEVEN.match(first) else "a"
    if first.isupper() and (len(first) <= _LONGEST_SPELLED_OUT or not _VOWEL.search(first)):
        return "an" if first[0] in word_list("letters with an") else "a"
    spelled = word.lower() + "-"
    for end in range(len(spelled), 1, -1):
        for article in ("a", "an"):
            if spelled[:end] in word_list(f"beginnings with {article}"):
                return article
    return "an" if spelled[0] in "aeioué" else "a"


def commonness(text: str) -> float:
    """A factor for a word's weight: a common word may have a rare form, as *poodle* has *poodles*."""
    return 0.85 if text in _rare_forms() else 1.0


@cache
def _rare_forms() -> frozenset[str]:
    return frozenset(form for (form,) in rows("rare_forms.tsv"))


@cache
def _irregular() -> dict[tuple[str, str], str]:
    tables = ("inflections.tsv", "inflection_fixes.tsv")
    return {(lemma, tag): form for table in tables for lemma, tag, form in rows(table)}
