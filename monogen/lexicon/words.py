"""All that the lexicon has to say about the words of one sentence."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from zlib import crc32

import msgspec

from monogen.ccg import Sentence
from monogen.lexicon.entries.idioms import fixed_words
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.taxonomy.replacements import Terms, find_terms, term_replacements
from monogen.lexicon.usage import coordinates, noun_modifiers
from monogen.lexicon.usage.additions import Addition, best_first
from monogen.lexicon.usage.replacements import Replacement, noun_replacements, verb_replacements
from monogen.lexicon.usage.verb_modifiers import intensifiers, verb_modifiers
from monogen.syntax import Role

_REPLACERS = {"n": noun_replacements, "v": verb_replacements}
_ADDERS: dict[tuple[str | None, str], Callable[[Reading, int], Iterable[Addition]]] = {
    ("n", "adjective"): noun_modifiers.adjectives,
    ("n", "noun_pp"): noun_modifiers.phrases,
    ("n", "noun"): coordinates.noun_coordinates,
    ("v", "adverb"): partial(verb_modifiers, kind="adverb"),
    ("v", "verb_pp"): partial(verb_modifiers, kind="verb_pp"),
    ("v", "verb"): coordinates.verb_coordinates,
    ("v", "verb_phrase"): coordinates.verb_phrase_coordinates,
    ("a", "degree"): intensifiers,
    ("a", "adjective"): coordinates.adjective_coordinates,
}


class SentenceWords(Reading):
    """Each method takes a token's position. Nothing is worked out until it is asked for."""

    @cached_property
    def _fixed(self) -> frozenset[int]:
        return fixed_words(self)

    @cached_property
    def terms(self) -> Terms:
        """The taxonomy's terms in the sentence. By its last token: a term's first token, and the term."""
        return find_terms(self)

    def is_fixed(self, index: int) -> bool:
        """Whether it is part of an idiom, a light-verb phrase or a lexicalised compound."""
        return index in self._fixed

    def replacements(self, index: int) -> list[Replacement]:
        """Hypernyms and hyponyms that read well here, best first."""
        taxonomy, replace = self.vocabulary.taxonomy, _REPLACERS.get(self.classes[index] or "")
        found: list[Replacement] = []
        if taxonomy and index in self.terms:
            if self.terms[index][0] < index or not self.is_fixed(index):
                found += term_replacements(self, taxonomy, self.terms, index)
        elif replace and not self._is_bound(index):
            found += replace(self, index)
            if found and self.is_fixed(index):
                return []
        # Those that are about as good come in an order of this sentence's own, so that all get their turn.
        salt = crc32(self.sentence.text.encode(errors="replace"))
        return sorted(
            found, key=lambda new: (-int(new.weight * 4), crc32(new.lemma.encode(), salt) * salt % 997)
        )

    def additions(self, index: int, kind: str) -> list[Addition]:
        """What may be added to this head, best first.

        For a noun, `kind` is adjective, noun_pp or noun (a coordinate); for a verb, adverb, verb_pp, or the
        coordinates verb and verb_phrase; for an adjective, degree or adjective (a coordinate).
        """
        add = _ADDERS.get((self.classes[index], kind))
        if add is None or self._is_bound(index):
            return []
        found = best_first(self, add(self, index))
        return [] if not found or self.is_fixed(index) else found

    def _is_bound(self, index: int) -> bool:
        """A noun in a compound or a name, one that names a kind (*two species of owls*), and one that
        only says which thing is meant (*this is the garage for you*)."""
        if self.classes[index] != "n":
            return False
        role, governor = self.syntax.place(index)
        if role is Role.ATTRIBUTE or (index > 0 and self.tokens[index].text[:1].isupper()):
            return True
        if self.syntax.word(index - 2).endswith("-"):  # "radio- or chemotherapy"
            return True
        is_bare = self.syntax.dependent(index, Role.DETERMINER) is None
        if is_bare and (first := self.syntax.first_conjunct(index)) != index and self.determiner(first):
            return True  # "his box and bowls"
        if role is Role.PREDICATE and self.determiner(index) == "the":
            return True
        if self.words[governor] == "of" and self.lemmas[governor - 1] in word_list("nouns of kind"):
            return True
        return any(self.classes[other] != "a" for other in self.describers(index))


def with_senses(sentence: Sentence) -> Sentence:
    """The sentence with Lesk's choice for each noun, verb, adjective and adverb that has no sense."""
    words = SentenceWords(sentence)
    tokens = tuple(
        msgspec.structs.replace(token, sense=choice.sense)
        if token.sense is None and (choice := words.sense(index))
        else token
        for index, token in enumerate(sentence.tokens)
    )
    return msgspec.structs.replace(sentence, tokens=tokens)
