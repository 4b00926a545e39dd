"""A sentence's words as the tables know them: each one's sense, group and countability."""

from functools import cached_property

from monogen.ccg import Sentence
from monogen.lexicon.collocations import is_mass_noun
from monogen.lexicon.lesk import SenseChoice, load_lesk
from monogen.lexicon.nouns import Noun, load_nouns
from monogen.lexicon.parts import Part
from monogen.lexicon.syntax import Syntax
from monogen.lexicon.tables import word_list
from monogen.lexicon.verbs import Complement, VerbGroup, load_verb_groups
from monogen.lexicon.wordnet import load_wordnet

SURE = 0.85  # the confidence in a sense below which a word is left alone
_PLACE_TAGS = ("GPE", "GEO")


class Reading(Syntax):
    def __init__(self, sentence: Sentence) -> None:
        super().__init__(sentence)
        self._senses: dict[int, list[SenseChoice]] = {}
        self._nouns: dict[int, Noun | None] = {}

    def senses(self, index: int) -> list[SenseChoice]:
        """The input's own sense if WordNet has it, or else Lesk's, likeliest first."""
        if index not in self._senses:
            given = self.tokens[index].sense
            is_known = given is not None and load_wordnet().canonical(given) is not None
            self._senses[index] = (
                [SenseChoice(given, 1.0)] if given and is_known else load_lesk().rank(self, index)
            )
        return self._senses[index]

    def sure_sense(self, index: int) -> str | None:
        senses = self.senses(index)
        return senses[0].sense if senses and senses[0].confidence >= SURE else None

    def confidence_in(self, index: int, noun: Noun) -> float:
        """Summed over the senses that the table treats as one, such as a book's text and its pages."""
        return sum(choice.confidence for choice in self.senses(index) if choice.sense in noun.senses)

    def noun(self, index: int) -> Noun | None:
        if index not in self._nouns:
            self._nouns[index] = self._find_noun(index) if self.classes[index] == "n" else None
        return self._nouns[index]

    def _find_noun(self, index: int) -> Noun | None:
        nouns = load_nouns()
        if self.words[index] == "people":
            return nouns.by_lemma["person"][0]
        for lemma in dict.fromkeys((self.words[index], self.lemmas[index])):
            for noun in nouns.by_lemma.get(lemma, ()):
                if self.confidence_in(index, noun) >= SURE:
                    return noun
        lemma, senses = self.lemmas[index], self.senses(index)
        is_counted = self.form(index) == "NNS" or self.determiner(index) in word_list("singular determiners")
        if lemma in nouns.by_lemma or not senses or not is_counted:
            return None
        guess = nouns.unlisted(lemma, senses[0].sense)
        if guess is None:
            return None
        others = ((nouns.unlisted(lemma, choice.sense), choice.confidence) for choice in senses)
        return (
            guess
            if sum(share for other, share in others if other and other.group is guess.group) >= SURE
            else None
        )

    def is_mass(self, index: int) -> bool:
        determiner = self.determiner(index)
        if self.form(index) == "NNS" or determiner in word_list("singular determiners"):
            return False
        if noun := self.noun(index):
            return noun.countability in ("mass", "both")
        return determiner in word_list("mass determiners") or is_mass_noun(self.lemmas[index])

    def groups(self, index: int | None) -> frozenset[str]:
        """The groups that the noun phrase with this head belongs to, as verb_groups.yaml names them."""
        if index is None:
            return frozenset()
        token = self.tokens[index]
        if self.is_person(index):
            found = frozenset({"anyone"})
        elif noun := self.noun(index):
            found = noun.group.names | (
                {"anyone"} if noun.group.names & word_list("groups of people") else set()
            )
        elif self.words[index] in word_list("pronouns for things"):
            found = frozenset({"it"})
        elif token.semtag in _PLACE_TAGS:
            found = frozenset({"name"})
        elif self.words[index] in word_list("languages"):
            found = frozenset({"language"})
        else:
            found = frozenset()
        return found | {"anything", f"={self.lemmas[index]}"}

    def complement(self, verb: int) -> Complement | None:
        """None for a passive, or a frame that the tables do not describe."""
        clause = self.clauses[verb]
        frame = clause.frame.replace("pr", "").strip()
        after = verb + 1 + (self.part(verb + 1) is Part.PARTICLE)
        if clause.is_passive:
            return None
        if frame == "np":
            return "object", self.groups(clause.object)
        if frame in ("", "pp") and self.part(after) is Part.PREPOSITION:
            return self.words[after], self.groups(self.head_from(after + 1))
        is_last = self.part(after) in (Part.EDGE, Part.VERB, Part.CONJUNCTION, Part.ADVERB, Part.OTHER)
        return ("-", frozenset()) if not frame and is_last else None

    def complement_end(self, verb: int) -> int:
        """The position of the last word of the verb and its complement."""
        last = max(verb, self.clauses[verb].object or 0, self.particle(verb) or 0)
        if self.part(last + 1) is Part.PREPOSITION and "np" not in self.clauses[verb].frame:
            return self.head_from(last + 2) or last
        return last

    def phrasal_lemma(self, verb: int) -> str:
        lemma, particle = self.lemmas[verb], self.particle(verb)
        return lemma if particle is None or " " in lemma else f"{lemma} {self.words[particle]}"

    def verb_group(self, verb: int) -> VerbGroup | None:
        groups = load_verb_groups().get(self.phrasal_lemma(verb), ()) if self.classes[verb] == "v" else ()
        if not groups or (complement := self.complement(verb)) is None:
            return None
        subject = self.groups(self.clauses[verb].subject)
        return next(
            (g for g in groups if g.takes.allows(complement) and not g.subjects.isdisjoint(subject)), None
        )

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word and lemma of the sentence."""
        return frozenset(" ".join(self.words + self.lemmas).split())

    @cached_property
    def listed_nouns(self) -> dict[int, list[Noun]]:
        """What the table has for each noun, in any sense."""
        by_lemma = load_nouns().by_lemma
        lemmas = ("person" if lemma == "people" else lemma for lemma in self.lemmas)
        return {
            i: by_lemma[lemma]
            for i, lemma in enumerate(lemmas)
            if self.classes[i] == "n" and lemma in by_lemma
        }

    def is_past(self, index: int) -> bool:
        """Whether the finite verb nearest to a word is in the past."""
        finite = [verb for verb in self.clauses if self.categories[verb].feature == "dcl"]
        verb = min(finite, key=lambda verb: abs(verb - index), default=None)
        if verb is None:
            return False
        return self.words[verb] in word_list("past auxiliaries") or (
            self.classes[verb] == "v" and self.form(verb) == "VBD"
        )
