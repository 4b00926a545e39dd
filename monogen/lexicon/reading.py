"""A sentence's words as the tables know them: each one's sense, group and countability."""

from functools import cached_property

from monogen.ccg import Sentence
from monogen.lexicon.entries.overlay import SHIPPED, Entries
from monogen.lexicon.forms import WordForms, frame_of
from monogen.lexicon.tables import word_list
from monogen.lexicon.usage import collocations
from monogen.lexicon.usage.collocations import Collocations, anywhere
from monogen.lexicon.usage.contexts import complement_preposition, head_lemma
from monogen.lexicon.usage.noun_groups import Noun, load_nouns
from monogen.lexicon.usage.verb_groups import Complement, VerbGroup, load_verb_groups
from monogen.lexicon.vocabulary import NO_VOCABULARY, Vocabulary
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.wordnet.lesk import SenseChoice, load_lesk
from monogen.syntax import Role

SURE = 0.85  # the confidence in a sense below which a word is left alone
AFTER_NOUN = (Role.PREPOSITIONAL, Role.RELATIVE, Role.COMPLEMENT, Role.APPOSITION, Role.CONJUNCT)


class Reading(WordForms):
    def __init__(
        self, sentence: Sentence, vocabulary: Vocabulary | None = None, entries: Entries = SHIPPED
    ) -> None:
        super().__init__(sentence, entries)
        self.vocabulary = vocabulary or NO_VOCABULARY
        self._senses: dict[int, list[SenseChoice]] = {}
        self._nouns: dict[int, Noun | None] = {}

    @cached_property
    def is_formal(self) -> bool:
        return collocations.is_formal(self.words)

    @property
    def corpus(self) -> Collocations:
        """The shipped counts of this sentence's register."""
        return collocations.shipped(self.is_formal)

    def senses(self, index: int) -> list[SenseChoice]:
        """The input's own sense if WordNet has it, or else Lesk's, likeliest first."""
        if index not in self._senses:
            given = self.tokens[index].sense
            is_known = given is not None and load_wordnet().canonical(given) is not None
            self._senses[index] = (
                [SenseChoice(given, 1.0)] if given and is_known else load_lesk().rank(self, index)
            )
        return self._senses[index]

    def sense(self, index: int) -> SenseChoice | None:
        return next(iter(self.senses(index)), None)

    def sure_sense(self, index: int) -> str | None:
        choice = self.sense(index)
        return choice.sense if choice and choice.confidence >= SURE else None

    def lexname(self, index: int) -> str:
        """WordNet's broad class for the likeliest sense, such as ``noun.artifact``; empty if it has none."""
        choice = self.sense(index)
        return load_wordnet().synset(choice.sense).lexname if choice else ""

    def confidence_in(self, index: int, noun: Noun) -> float:
        """Summed over the senses that the table treats as one, such as a book's text and its pages."""
        return sum(choice.confidence for choice in self.senses(index) if choice.sense in noun.senses)

    def noun(self, index: int) -> Noun | None:
        """Its line in the noun table, if the sense is sure."""
        if index not in self._nouns:
            listed = self.listed_nouns.get(index, ())
            sure = (noun for noun in listed if self.confidence_in(index, noun) >= SURE)
            self._nouns[index] = listed[0] if listed and self.words[index] == "people" else next(sure, None)
        return self._nouns[index]

    @cached_property
    def listed_nouns(self) -> dict[int, list[Noun]]:
        """What the table has for each noun, in any sense."""
        by_lemma = load_nouns().by_lemma
        return {
            index: listed
            for index, pos in enumerate(self.classes)
            if pos == "n"
            and (listed := by_lemma.get(self.words[index]) or by_lemma.get(head_lemma(self, index)))
        }

    def is_mass(self, index: int) -> bool:
        determiner = self.determiner(index)
        if self.is_plural(index) or determiner in word_list("singular determiners"):
            return False
        entry = self.entry(index)
        if ("mass" in entry) != ("count" in entry):
            return "mass" in entry
        if not determiner or determiner in word_list("mass determiners"):
            return True
        if listed := self.listed_nouns.get(index):
            return listed[0].countability in ("mass", "both")
        uses = anywhere(self.lemmas[index], "as")
        return uses["mass"] > 2 * (uses["count"] + uses["plural"])

    def is_predicate(self, noun: int) -> bool:
        return self.syntax.place(noun)[0] is Role.PREDICATE

    def is_bare_predicate(self, adjective: int) -> bool:
        """Whether an adjective is all that follows a form of *be*, but for *not*."""
        syntax, copula = self.syntax, self.syntax.governors[adjective]
        if syntax.roles[adjective] is not Role.PREDICATE or not self.is_copula(copula):
            return False
        is_negated = adjective == copula + 2 and self.words[copula + 1] in word_list("forms of not")
        is_next = adjective == copula + 1 or is_negated
        return is_next and not (syntax.dependents(adjective) or syntax.word(adjective + 1)[:1].isalnum())

    def groups(self, index: int | None) -> frozenset[str]:
        """The groups that the noun phrase with this head belongs to, as verb_groups.yaml names them."""
        if index is None:
            return frozenset()
        found = {"anything", f"={self.lemmas[index]}"}
        if self.is_person(index):
            found.add("anyone")
        if noun := self.noun(index):
            found |= noun.group.names
        elif self.words[index] in word_list("pronouns for things"):
            found.add("it")
        elif self.tokens[index].semtag in word_list("tags of places"):
            found.add("name")
        elif self.words[index] in word_list("languages"):
            found.add("language")
        return frozenset(found)

    def complement(self, verb: int) -> Complement | None:
        """None for a passive, or a verb with more than one object or preposition after it."""
        if not self.is_open(verb) or self.syntax.is_passive(verb):
            return None
        if (target := self.syntax.objects.get(verb)) is not None:
            return "object", self.groups(target)
        if (preposition := complement_preposition(self, verb)) is not None:
            return self.words[preposition], self.groups(self.syntax.objects.get(preposition))
        return "-", frozenset()

    def is_open(self, verb: int, *, beside: frozenset[str] = frozenset()) -> bool:
        """Whether at most a plain object or phrase follows the verb, and then any of the words `beside`.

        Anything else could bear on what we put in.
        """
        syntax = self.syntax
        following = [
            index
            for index in syntax.dependents(verb)
            if index > verb
            and syntax.roles[index] is not Role.PARTICLE
            and self.words[index] not in beside
            and self.words[index][:1].isalnum()
        ]
        target = syntax.objects.get(verb)
        if "np" in frame_of(syntax.categories[verb]) and (target is None or target < verb):
            return False  # "the book that Tom read"
        if not following:
            return True
        first = following[0]
        noun = syntax.objects.get(first) if syntax.roles[first] is Role.PREPOSITIONAL else first
        if len(following) > 1 or noun is None or syntax.roles[noun] is not Role.OBJECT:
            return False
        return syntax.dependent(noun, *AFTER_NOUN) is None

    def verb_group(self, verb: int) -> VerbGroup | None:
        groups = load_verb_groups().get(self.phrasal_lemma(verb), ())
        if not groups or (complement := self.complement(verb)) is None:
            return None
        subject = self.groups(self.syntax.subjects.get(verb))
        return next(
            (g for g in groups if g.takes.allows(complement) and not g.subjects.isdisjoint(subject)), None
        )
