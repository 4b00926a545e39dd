"""The lemma of a word that has no entry, by analogy with those that have one. It needs no WordNet."""

from collections import Counter
from functools import cache

from monogen.lexicon.entries.features import WordClass, lemmas
from monogen.lexicon.entries.lookup import possible_lemmas
from monogen.lexicon.inflection import regular_form

_LONGEST_ENDING = 6


def likeliest_lemma(form: str, word_class: WordClass) -> str:
    """Of an inflected form: "zorbed" is to "zorb" as "absorbed" is to "absorb", and no verb ends in -orbe."""
    candidates = possible_lemmas(form, word_class)
    if candidates[0] != form:  # it is irregular
        return candidates[0]
    regular = [lemma for lemma in candidates if lemma != form]
    if form.endswith("s"):  # "abides" is no form of "abid"
        regular = [lemma for lemma in regular if regular_form(lemma, "VBZ") == form] or regular
    endings = _endings(word_class)

    def support(lemma: str) -> list[int]:
        """How many lemmas share each ending, longest first. Endings start at the same letter for all."""
        return [endings[lemma[start:]] for start in range(max(stem - _LONGEST_ENDING + 1, 0), stem)]

    stem = min(map(len, regular), default=0)
    return max(regular, key=support, default=form)


@cache
def _endings(word_class: WordClass) -> Counter[str]:
    words = (lemma for lemma in lemmas(word_class) if " " not in lemma)
    return Counter(
        word[-size:] for word in words for size in range(1, min(len(word), _LONGEST_ENDING + 2) + 1)
    )
