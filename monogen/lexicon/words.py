"""All that the lexicon has to say about the words of one sentence."""

from collections.abc import Iterable
from functools import cached_property

import msgspec

from monogen.ccg import Sentence
from monogen.lexicon import coordinates, noun_modifiers
from monogen.lexicon.additions import Addition
from monogen.lexicon.entries import Entry, entry
from monogen.lexicon.fixed import fixed_words
from monogen.lexicon.inflection import lemmatize
from monogen.lexicon.lesk import SenseChoice
from monogen.lexicon.modifiers import ModifierClass, adjective_class, adverb_class, is_redundant
from monogen.lexicon.parts import Part
from monogen.lexicon.reading import Reading
from monogen.lexicon.replacements import Replacement, noun_replacements, verb_replacements
from monogen.lexicon.tables import word_list
from monogen.lexicon.verb_modifiers import verb_modifiers
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role, Syntax


class SentenceWords:
    """Each method takes a token's position. Nothing is worked out until it is asked for."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax(self._sentence)

    @property
    def lemmas(self) -> list[str]:
        return self._reading.lemmas

    @property
    def classes(self) -> list[str | None]:
        return self._reading.classes

    def entry(self, index: int) -> Entry:
        """A particle verb has its own, and a compound its last word's."""
        syntax, word = self.syntax, self.syntax.words[index]
        if syntax.is_verb(index):
            particles = [syntax.words[each] for each in syntax.dependents(index, Role.PARTICLE)]
            return entry(" ".join([lemmatize(word, "v"), *particles]), "verbs")
        match self.classes[index]:
            case "n":
                return entry(self.lemmas[index].rpartition(" ")[2], "nouns")
            case "a":
                return entry(word, "adjectives")
            case _ if syntax.roles[index] is Role.ADVERB:
                return entry(word, "adverbs")
        return entry(word, "prepositions")

    def is_person(self, index: int) -> bool:
        return self._reading.is_person(index) or "person" in self.entry(index)

    def is_plural(self, index: int) -> bool:
        return self._reading.form(index) == "NNS"

    @cached_property
    def _reading(self) -> Reading:
        return Reading(self._sentence)

    @cached_property
    def _fixed(self) -> frozenset[int]:
        return fixed_words(self._reading)

    def word_class(self, index: int) -> str | None:
        """n, v, a or r; None for a name, pronoun, auxiliary or other function word."""
        return self._reading.classes[index]

    def lemma(self, index: int) -> str:
        return self._reading.lemmas[index]

    def form(self, index: int) -> str:
        """The Penn Treebank tag of a noun or verb as it is written."""
        return self._reading.form(index)

    def is_fixed(self, index: int) -> bool:
        """Whether it is part of an idiom, a light verb or a compound."""
        return index in self._fixed

    def is_mass(self, index: int) -> bool:
        return self._reading.is_mass(index)

    def sense(self, index: int) -> SenseChoice | None:
        return next(iter(self._reading.senses(index)), None)

    def lexname(self, index: int) -> str:
        """WordNet's broad class for the likeliest sense, such as ``noun.artifact``; empty if it has none."""
        choice = self.sense(index)
        return load_wordnet().synset(choice.sense).lexname if choice else ""

    def replacements(self, index: int) -> list[Replacement]:
        """Hypernyms and hyponyms that read well here, best first."""
        reading = self._reading
        found: Iterable[Replacement] = ()
        if reading.classes[index] == "n" and index in reading.roles:
            found = noun_replacements(reading, index)
        elif reading.classes[index] == "v":
            found = verb_replacements(reading, index)
        ranked = sorted(found, key=lambda replacement: -replacement.weight)
        return [] if not ranked or self.is_fixed(index) else ranked

    def additions(self, index: int, kind: str) -> list[Addition]:
        """What may be added to this head, best first.

        For a noun, `kind` is adjective, noun_pp, relative or noun (a coordinate); for a verb, adverb, verb_pp
        or verb_phrase (a coordinate); for an adjective, adjective (a coordinate).
        """
        reading = self._reading
        found: Iterable[Addition] = ()
        match reading.classes[index], kind:
            case "n", _ if index not in reading.roles:
                pass
            case "n", "adjective":
                found = noun_modifiers.adjectives(reading, index)
            case "n", "noun_pp" | "relative":
                found = noun_modifiers.postmodifiers(reading, index, kind)
            case "n", "noun":
                found = coordinates.noun_coordinates(reading, index)
            case "v", "adverb" | "verb_pp":
                found = verb_modifiers(reading, index, kind)
            case "v", "verb_phrase":
                found = coordinates.verb_coordinates(reading, index)
            case "a", "adjective":
                found = coordinates.adjective_coordinates(reading, index)
        listed = list(found)
        return [] if not listed or self.is_fixed(index) else listed

    def modifier_class(self, index: int) -> ModifierClass:
        reading = self._reading
        word = reading.words[index]
        if reading.classes[index] == "r":
            verb = min(
                reading.clauses, key=lambda verb: (not reading.classes[verb], abs(verb - index)), default=None
            )
            is_needed = verb is None or (
                reading.lemmas[verb] in word_list("verbs that need their adverb")
                and reading.clauses[verb].object is None
            )
            return (
                ModifierClass.UNKNOWN
                if is_needed and adverb_class(word) is ModifierClass.SUBSECTIVE
                else adverb_class(word)
            )
        if reading.classes[index] != "a":
            return ModifierClass.UNKNOWN
        head = reading.head_from(index) if reading.parts[index] is Part.PREMODIFIER else None
        if head is not None and (reading.classes[head] != "n" or is_redundant(word, reading.lemmas[head])):
            return ModifierClass.NONRESTRICTIVE
        return adjective_class(word)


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
