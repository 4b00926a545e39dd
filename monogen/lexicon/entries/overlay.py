"""The shipped entries, with what a user's own say laid over them."""

from collections.abc import Mapping

from msgspec.structs import replace

from monogen.lexicon.entries.features import Entry, WordClass, entry, lemmas, parsed
from monogen.lexicon.entries.lookup import listed_lemma, possible_lemmas

Features = Mapping[tuple[str, WordClass], str]  # by lemma and class


class Entries:
    def __init__(self, own: Features) -> None:
        """A slot in `own` overrules the shipped entry's."""
        self._own = {
            (lemma, word_class): _with_spaces(parsed(f"{lemmas(word_class).get(lemma, '')} {features}"))
            for (lemma, word_class), features in own.items()
        }
        # A particle verb is found through its verb, which may have no entry.
        self._lemmas = {*own, *((lemma.split()[0], kind) for lemma, kind in own if kind == "verbs")}

    def entry(self, lemma: str, word_class: WordClass) -> Entry:
        return self._own.get((lemma, word_class)) or entry(lemma, word_class)

    def has(self, lemma: str, word_class: WordClass) -> bool:
        return lemma in lemmas(word_class) or (lemma, word_class) in self._own

    def lemma(self, word: str, word_class: WordClass, *, is_plain: bool = False) -> str | None:
        """As `listed_lemma`."""
        own = possible_lemmas(word, word_class) if self._own else ()
        found = listed_lemma(word, word_class, is_plain=is_plain)
        return found or next((lemma for lemma in own if (lemma, word_class) in self._lemmas), None)

    def own(self, word_class: WordClass) -> list[str]:
        return [lemma for lemma, its_class in self._own if its_class == word_class]


SHIPPED = Entries({})


def corrections(own: Features) -> Entries:
    """Only what goes against a shipped entry: that a phrase takes a mark does not say that it may go."""
    found = {}
    for (lemma, word_class), features in own.items():
        signed = entry(lemma, word_class).implications
        slots = (feature.partition("=") for feature in features.split())
        against = [f"{slot}={value}" for slot, _, value in slots if value != "up" or slot in signed]
        if against and lemma in lemmas(word_class):
            found[lemma, word_class] = " ".join(against)
    return Entries(found)


def _with_spaces(found: Entry) -> Entry:
    def spaced(slots: dict[str, str]) -> dict[str, str]:
        return {slot.replace("_", " "): value for slot, value in slots.items()}

    return replace(found, effects=spaced(found.effects), implications=spaced(found.implications))
