"""What a sentence's words are as written: each one's class, lemma, form and entry."""

from functools import cached_property, lru_cache

from monogen.ccg import Category, Sentence
from monogen.ccg.category import FORWARD
from monogen.lexicon.entries import Entry, lemmas
from monogen.lexicon.entries.analogy import likeliest_lemma
from monogen.lexicon.entries.lookup import listed_lemma, possible_lemmas
from monogen.lexicon.entries.overlay import SHIPPED, Entries
from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role, Syntax

_VERB_FORMS = {"ng": "VBG", "pt": "VBN", "pss": "VBN", "b": "VB"}
_FUNCTION_ROLES = (Role.AUXILIARY, Role.MARKER, Role.DETERMINER, Role.PARTICLE, Role.COORDINATOR)


class WordForms:
    def __init__(self, sentence: Sentence, entries: Entries = SHIPPED) -> None:
        self.sentence, self.tokens = sentence, sentence.tokens
        self._lexicon = entries
        self._entries: dict[int, Entry] = {}
        self._determiners: dict[int, str] = {}

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax(self.sentence)

    @cached_property
    def words(self) -> list[str]:
        return self.syntax.words

    @cached_property
    def classes(self) -> list[str | None]:
        """n, v, a or r; None for a name, pronoun, auxiliary or other function word."""
        syntax = self.syntax
        return [
            _word_class(token.text, category, syntax.place(index)[0], token.semtag, token.pos, index == 0)
            for index, (token, category) in enumerate(zip(self.tokens, syntax.categories, strict=True))
        ]

    @cached_property
    def lemmas(self) -> list[str]:
        return [
            _checked_lemma(token.text, token.lemma, pos) if pos else word
            for token, word, pos in zip(self.tokens, self.words, self.classes, strict=True)
        ]

    @cached_property
    def said(self) -> frozenset[str]:
        """Every word and lemma of the sentence."""
        return frozenset(" ".join(self.words + self.lemmas).split())

    def word_class(self, index: int) -> str | None:
        return self.classes[index]

    def lemma(self, index: int) -> str:
        return self.lemmas[index]

    def phrasal_lemma(self, verb: int) -> str:
        particle = self.syntax.dependent(verb, Role.PARTICLE)
        return self.lemmas[verb] if particle is None else f"{self.lemmas[verb]} {self.words[particle]}"

    def entry(self, index: int) -> Entry:
        """A particle verb has its own, and a compound that has none takes its last word's."""
        if index not in self._entries:
            self._entries[index] = self._entry(index)
        return self._entries[index]

    def _entry(self, index: int) -> Entry:
        word, entry = self.words[index], self._lexicon.entry
        match self.classes[index]:
            case "v":
                return entry(self.phrasal_lemma(index), "verbs")
            case "n":
                listed = lemmas("nouns")
                lemma = self.lemmas[index]
                return entry(lemma if lemma in listed else lemma.rpartition(" ")[2], "nouns")
            case "a":
                return entry(word if word in lemmas("adjectives") else word.rpartition(" ")[2], "adjectives")
        if self.syntax.is_verb(index):
            return entry("be" if self.is_copula(index) else lemmatize(word, "v"), "verbs")
        role = self.syntax.place(index)[0]
        if role is Role.ATTRIBUTE:
            return entry(word, "adjectives")
        return entry(word, "adverbs" if role is Role.ADVERB else "prepositions")

    def headword(self, index: int) -> tuple[str, str] | None:
        """The lemma and part of speech to find a sense under. A gerund and a main *be* have one too."""
        token, pos = self.tokens[index], self.classes[index]
        if pos == "v":
            phrasal = self.phrasal_lemma(index)
            return phrasal if load_wordnet().senses(phrasal, "v") else self.lemmas[index], pos
        if token.semtag in word_list("tags of events"):
            return "be" if self.is_copula(index) else _checked_lemma(token.text, token.lemma, "v"), "v"
        return (self.lemmas[index], pos) if pos else None

    def form(self, index: int) -> str:
        """The Penn Treebank tag of a noun or verb as it is written."""
        word, token, category = self.words[index], self.tokens[index], self.syntax.categories[index]
        if category.name != "s":
            return "NNS" if self.is_plural(index) else "NN"
        if form := _VERB_FORMS.get(category.feature):
            return form
        verb = self.lemmas[index].partition(" ")[0]
        if word != verb:
            return "VBZ" if word == inflect(verb, "VBZ") else "VBD"
        if word != inflect(verb, "VBD"):
            return "VBP"
        # "They put" may be either; "he put" is past.
        subject = self.syntax.subjects.get(index)
        is_singular = subject is not None and not (self.is_plural(subject) or self.words[subject] == "i")
        return "VBD" if is_singular or token.semtag == "EPS" or token.pos == "VBD" else "VBP"

    def is_plural(self, index: int) -> bool:
        """Of one noun or pronoun: *Tom and Mary* is two singulars."""
        word = self.words[index]
        if word != self.lemmas[index] or word in word_list("plurals"):
            return True
        if self.classes[index] is None and self.tokens[index].pos in word_list("penn tags of plurals"):
            return True
        return self.determiner(index) in word_list("plural determiners")

    def is_person(self, index: int) -> bool:
        return self.is_named_person(index) or (self.classes[index] == "n" and "person" in self.entry(index))

    def is_named_person(self, index: int) -> bool:
        """Whether a pronoun or a name stands for people."""
        return self.tokens[index].semtag == "PER" or self.words[index] in word_list("personal pronouns")

    def is_copula(self, index: int) -> bool:
        return self.words[index] in word_list("forms of be")

    def determiner(self, noun: int) -> str:
        """The last function word before a noun: an article, a possessive, a number; or none."""
        if noun not in self._determiners:
            numbers = [i for i in self.syntax.dependents(noun, Role.ATTRIBUTE) if self._is_quantity(i)]
            last = self.words[numbers[-1]] if numbers else self.syntax.determiner(noun).rpartition(" ")[2]
            self._determiners[noun] = last
        return self._determiners[noun]

    def describers(self, noun: int) -> list[int]:
        """The adjectives, participles and nouns before a noun, but no numbers."""
        return [i for i in self.syntax.dependents(noun, Role.ATTRIBUTE) if not self._is_quantity(i)]

    def _is_quantity(self, index: int) -> bool:
        token = self.tokens[index]
        return not self.classes[index] and (token.pos == "CD" or token.semtag in word_list("tags of amounts"))


@lru_cache(1 << 12)
def frame_of(category: Category) -> str:
    """The arguments that a word looks for on its right, nearest first."""
    names = []
    while category.slash == FORWARD:
        argument = category.argument
        names.append(argument.feature or "s" if argument.name == "s" else argument.name)
        category = category.result
    return " ".join(names)


@lru_cache(1 << 16)
def _word_class(
    text: str, category: Category, role: Role, tag: str | None, pos: str | None, is_first: bool
) -> str | None:
    """`tag` is the PMB's semantic tag and `pos` the Penn Treebank's. An input may have both, one or none."""
    word = text.lower().replace("’", "'")
    if role in _FUNCTION_ROLES or (category.name == "s" and word in word_list("forms of be")):
        return None
    if role is Role.ADVERB and category.slash:
        return "r" if _is_adverb(word, tag) else None
    if category.name == "s":
        return _class_of_predicate(word, category, role, tag, pos)
    if category.name != "n" or (role is Role.PREPOSITIONAL and category.slash):
        return None
    if tag is not None:
        return _class_by_semantic_tag(word, role, tag)
    is_name = pos.startswith("NNP") if pos else text[:1].isupper() and not is_first
    return None if is_name else _class_by_penn_tag(word, role, pos or "")


def _is_adverb(word: str, tag: str | None) -> bool:
    is_negation = word == "not" or tag in word_list("tags of negation")
    return not is_negation and bool(load_wordnet().senses(word, "r"))


def _class_of_predicate(
    word: str, category: Category, role: Role, tag: str | None, pos: str | None
) -> str | None:
    is_attribute = tag in word_list("tags of attributes")
    if category.feature == "adj" and not category.is_modifier:
        return "a" if is_attribute or pos == "JJ" or load_wordnet().lemmas(word, "a") else None
    if _is_verb(word, category, tag, pos):
        return None if role is Role.PREPOSITIONAL else "v"
    return "a" if is_attribute and category.feature and not category.is_modifier else None


def _is_verb(word: str, category: Category, tag: str | None, pos: str | None) -> bool:
    if tag is None and pos is None:
        return bool(category.feature and load_wordnet().lemmas(word, "v"))
    is_tagged = tag in word_list("tags of events") or (pos or "").startswith("VB")
    return is_tagged and word not in word_list(
        "personal pronouns"
    )  # a reflexive takes its verb as an argument


def _class_by_semantic_tag(word: str, role: Role, tag: str) -> str | None:
    """Of a word in a noun phrase."""
    if tag in word_list("tags of nouns"):
        return "n"
    is_participle = tag in word_list("tags of events") and word in lemmas("adjectives")
    return (
        "a" if role is Role.ATTRIBUTE and (is_participle or tag in word_list("tags of attributes")) else None
    )


def _class_by_penn_tag(word: str, role: Role, pos: str) -> str | None:
    """Of a word in a noun phrase. Where the tag does not say, WordNet does."""
    if pos in word_list("penn tags of function words") or word in word_list("personal pronouns"):
        return None
    if pos.startswith("NN"):
        return "n"
    wordnet = load_wordnet()
    if role is Role.ATTRIBUTE and (
        wordnet.lemmas(word, "a") or (pos == "JJ" and not wordnet.senses(word, "n"))
    ):
        return "a"
    return "n" if wordnet.lemmas(word, "n") else None


@lru_cache(1 << 16)
def _checked_lemma(text: str, given: str | None, pos: str) -> str:
    """The PMB's lemmas are symbols at times (*-* for *few*), and some inputs have none."""
    wordnet, given = load_wordnet(), (given or "").lower().replace("_", " ").replace("~", " ")
    if given and wordnet.senses(given, pos):
        lemma = given
    elif pos == "v" and " " not in text and not wordnet.lemmas(text.lower(), pos):
        return _lemma_of_new_verb(text.lower(), given)
    else:
        lemma = lemmatize(text, pos)
        if pos == "n" and lemma == inflect(given, "NNS"):  # a word that WordNet lacks
            return given
    # WordNet lists some plurals beside their singular: "natural resources".
    singular = lemma.removesuffix("s")
    is_plural = pos == "n" and wordnet.senses(singular, pos) == wordnet.senses(lemma, pos) != ()
    return singular if is_plural else lemma


def _lemma_of_new_verb(word: str, given: str) -> str:
    """One that WordNet lacks. A parser may leave the -ed on it: *genotyped*."""
    if given != word and given in possible_lemmas(word, "verbs"):
        return given
    is_inflected = word.endswith(("ed", "ing"))
    return listed_lemma(word, "verbs") or (likeliest_lemma(word, "verbs") if is_inflected else word)
