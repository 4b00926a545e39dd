"""The shipped entries, with what a user's own say laid over them."""

from collections.abc import Mapping

from monogen.lexicon.entries.features import Entry, WordClass, entry, lemmas, parsed
from monogen.lexicon.entries.lookup import listed_lemma, possible_lemmas


class Entries:
    def __init__(self, own: Mapping[tuple[str, WordClass], str]) -> None:
        """`own` gives features by lemma and class. A slot there overrules the shipped entry's."""
        self._own = {
            (lemma, word_class): parsed(f"{lemmas(word_class).get(lemma, '')} {features}")
            for (lemma, word_class), features in own.items()
        }

    def entry(self, lemma: str, word_class: WordClass) -> Entry:
        return self._own.get((lemma, word_class)) or entry(lemma, word_class)

    def has(self, lemma: str, word_class: WordClass) -> bool:
        return lemma in lemmas(word_class) or (lemma, word_class) in self._own

    def lemma(self, word: str, word_class: WordClass, *, is_plain: bool = False) -> str | None:
        """As `listed_lemma`."""
        own = possible_lemmas(word, word_class) if self._own else ()
        found = listed_lemma(word, word_class, is_plain=is_plain)
        return found or next((lemma for lemma in own if (lemma, word_class) in self._own), None)

    def own(self, word_class: WordClass) -> list[str]:
        return [lemma for lemma, its_class in self._own if its_class == word_class]
