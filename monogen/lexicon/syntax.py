"""What each word of a sentence is, and which words it goes with, read from the categories alone."""

from functools import cached_property, lru_cache

import msgspec

from monogen.ccg import Category, Sentence, Token
from monogen.ccg.category import FORWARD, atom
from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.parts import EVENT_TAGS, QUANTITY_TAGS, Part, part_of, word_class_of
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet import load_wordnet

_NO_CATEGORY = atom("none")
_VERB_FORMS = {"ng": "VBG", "pt": "VBN", "pss": "VBN", "b": "VB"}
_HEADS = (Part.NOUN, Part.PRONOUN)


class Clause(msgspec.Struct, frozen=True, gc=False):
    """A verb's arguments, as positions of their heads. The subject of a passive is its `object`."""

    frame: str  # what follows the verb when it is active: "", "np", "np pp", "pr", "to"...
    subject: int | None
    object: int | None
    is_passive: bool


class Role(msgspec.Struct, frozen=True, gc=False):
    """How a noun phrase is attached."""

    name: str  # subject, object, predicate, preposition, possessor, or "" if we cannot tell
    governor: int = -1


class Syntax:
    def __init__(self, sentence: Sentence) -> None:
        self.tokens = sentence.tokens
        self.words = [token.text.lower() for token in self.tokens]
        self.categories = [token.category or _NO_CATEGORY for token in self.tokens]
        self.parts = list(map(part_of, self.categories))
        self.classes = [word_class_of(token, index == 0) for index, token in enumerate(self.tokens)]
        self.lemmas = list(map(_lemma, self.tokens, self.classes))

    def part(self, index: int) -> Part:
        return self.parts[index] if 0 <= index < len(self.parts) else Part.EDGE

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def particle(self, verb: int) -> int | None:
        if "pr" in frame_of(self.categories[verb]) and Part.PARTICLE in self.parts[verb:]:
            return self.parts.index(Part.PARTICLE, verb)
        return None

    def headword(self, index: int) -> tuple[str, str] | None:
        """The lemma and part of speech to find a sense under. A gerund and a main *be* have one too."""
        if pos := self.classes[index]:
            return self.full_lemma(index), pos
        token = self.tokens[index]
        if token.semtag in EVENT_TAGS:
            is_be = self.words[index] in word_list("copulas")
            return "be" if is_be else _checked_lemma(token.text, token.lemma, "v"), "v"
        return None

    def full_lemma(self, index: int) -> str:
        """The lemma, with its particle if WordNet knows the phrasal verb."""
        lemma = self.lemmas[index]
        if (particle := self.particle(index)) is not None:
            phrasal = f"{lemma} {self.words[particle]}"
            return phrasal if load_wordnet().senses(phrasal, "v") else lemma
        return lemma

    def determiner(self, head: int) -> str:
        """The word before a noun's adjectives: an article, a possessive, a number; or none."""
        for index in reversed(range(self.phrase_start(head), head)):
            if not self.classes[index] or self.parts[index] is not Part.PREMODIFIER:
                return self.words[index]
        return ""

    def form(self, index: int) -> str:
        """The Penn Treebank tag of a noun or verb as it is written."""
        word, lemma, token = self.words[index], self.lemmas[index], self.tokens[index]
        if self.parts[index] is not Part.VERB:
            return "NNS" if self._is_plural(index) else "NN"
        if form := _VERB_FORMS.get(self.categories[index].feature):
            return form
        verb = lemma.partition(" ")[0]
        if word != verb:
            return "VBZ" if word == inflect(verb, "VBZ") else "VBD"
        if word != inflect(verb, "VBD"):
            return "VBP"
        # "They put" may be either; "he put" is past.
        subject = self.clauses[index].subject
        is_singular = subject is not None and not self._is_plural(subject)
        return "VBD" if is_singular or token.semtag == "EPS" or token.pos == "VBD" else "VBP"

    def _is_plural(self, index: int) -> bool:
        word = self.words[index]
        if word != self.lemmas[index] or word in word_list("plural pronouns") or word in word_list("plurals"):
            return True
        return not word_list("plural determiners").isdisjoint(self.words[self.phrase_start(index) : index])

    def is_person(self, index: int) -> bool:
        """Whether a pronoun or a name stands for people."""
        token = self.tokens[index]
        return token.semtag == "PER" or self.words[index] in word_list("personal pronouns")

    def is_predicate(self, index: int) -> bool:
        return any(role.name == "predicate" for role in self.roles[index])

    def ends_its_clause(self, last: int) -> bool:
        """Or ends the subject. Anything else that followed could bear on what we put in."""
        following = self.part(last + 1)
        return following is Part.EDGE or (
            following is Part.VERB and self.categories[last + 1].feature == "dcl"
        )

    def phrase_start(self, head: int) -> int:
        """Where the determiner and modifiers before a noun begin."""
        start = head
        if self.parts[head] is Part.NOUN:
            while self.part(start - 1) is Part.PREMODIFIER:
                start -= 1
            while self.part(start - 1) is Part.DETERMINER:
                start -= 1
            if self.part(start - 1) is Part.POSSESSIVE and start > 1:
                return self.phrase_start(start - 2)
        return start

    def describers(self, head: int) -> list[int]:
        """The adjectives, participles and nouns before a noun, but no numbers."""
        start = head
        while self.part(start - 1) is Part.PREMODIFIER:
            start -= 1
        return [
            i for i in range(start, head) if self.classes[i] or self.tokens[i].semtag not in QUANTITY_TAGS
        ]

    def head_from(self, index: int) -> int | None:
        """The head of the noun phrase that starts at `index`."""
        while self.part(index) in (Part.DETERMINER, Part.PREMODIFIER):
            index += 1
        if self.part(index) not in _HEADS:
            return None
        return self.head_from(index + 2) if self.part(index + 1) is Part.POSSESSIVE else index

    @cached_property
    def clauses(self) -> dict[int, Clause]:
        """For each verb, auxiliaries and copulas included."""
        return {index: self._clause(index) for index, part in enumerate(self.parts) if part is Part.VERB}

    def _clause(self, verb: int) -> Clause:
        frame, subject = frame_of(self.categories[verb]), self._subject(verb)
        if self.categories[verb].feature == "pss":
            return Clause(f"np {frame}".strip(), None, subject, True)
        after = verb + 1 + (self.part(verb + 1) is Part.PARTICLE or self.word(verb + 1) in ("not", "n't"))
        target = self.head_from(after) if "np" in frame else None
        if target is None and "np" in frame and subject is not None:  # "the book that Tom read"
            before = self.phrase_start(subject) - 1
            before -= self.word(before) in word_list("relative pronouns")
            target = before if self.part(before) is Part.NOUN else None
        return Clause(frame, subject, target, False)

    def _subject(self, verb: int) -> int | None:
        index = verb - 1
        while self.part(index) in (Part.VERB, Part.ADVERB):
            index -= 1
        if self.word(index) in word_list("relative pronouns") and self.part(index - 1) in _HEADS:
            return index - 1
        while self.part(index) in _HEADS:  # out of "the man in the car"
            before = self.phrase_start(index) - 1
            if self.part(before) is not Part.PREPOSITION or self.part(before - 1) not in _HEADS:
                return index
            index = before - 1
        return None

    @cached_property
    def roles(self) -> dict[int, list[Role]]:
        """For each noun and pronoun, all the ways in which it is attached."""
        roles: dict[int, list[Role]] = {i: [] for i, part in enumerate(self.parts) if part in _HEADS}
        for verb, clause in self.clauses.items():
            is_copula = self.words[verb] in word_list("copulas")
            is_main = self.classes[verb] == "v" or (is_copula and clause.frame in ("np", "pp", "adj"))
            if is_main and clause.subject is not None:
                roles[clause.subject].append(Role("subject", verb))
            if is_main and clause.object is not None:
                roles[clause.object].append(Role("predicate" if is_copula else "object", verb))
        for head, found in roles.items():
            before = self.phrase_start(head) - 1
            if self.part(head + 1) is Part.POSSESSIVE:
                found.append(Role("possessor", head + 1))
            elif self.part(before) is Part.PREPOSITION:
                found.append(Role("preposition", before))
            elif self.part(before) is Part.CONJUNCTION and before - 1 in roles:
                found[:] = roles[before - 1] = found + roles[before - 1]  # conjuncts share their roles
        return roles

    def governor_of_preposition(self, index: int) -> int | None:
        """The verb, adjective or noun that a prepositional phrase most likely goes with."""
        if self.part(index - 1) is Part.NOUN and (
            (self.categories[index].name != "s" and "pp" in frame_of(self.categories[index - 1]))
            or self.categories[index].name in ("n", "np")
        ):
            return index - 1
        return next((i for i in reversed(range(index)) if self.parts[i] in (Part.VERB, Part.ADJECTIVE)), None)


@lru_cache(1 << 12)
def frame_of(category: Category) -> str:
    """The arguments that a word looks for on its right, nearest first."""
    names = []
    while category.slash == FORWARD:
        argument = category.argument
        names.append(argument.feature or "s" if argument.name == "s" else argument.name)
        category = category.result
    return " ".join(names)


def _lemma(token: Token, word_class: str | None) -> str:
    if word_class is None:
        return token.text.lower()
    return _checked_lemma(token.text, token.lemma, word_class)


@lru_cache(1 << 16)
def _checked_lemma(text: str, given: str | None, pos: str) -> str:
    """The PMB's lemmas are symbols at times (*-* for *few*), and some inputs have none."""
    wordnet = load_wordnet()
    is_known = given and wordnet.senses(given, pos)
    lemma = given.lower().replace("_", " ").replace("~", " ") if given and is_known else lemmatize(text, pos)
    singular = lemma.removesuffix(
        "s"
    )  # WordNet lists some plurals beside their singular: "natural resources"
    return (
        singular
        if pos == "n" and wordnet.senses(singular, pos) == wordnet.senses(lemma, pos) != ()
        else lemma
    )
