"""The noun phrases and verb phrases of a source sentence, read off its derivation."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from monogen.ccg import Category, Node, Rule
from monogen.ccg.category import BACKWARD, FORWARD, NP, VP, N
from monogen.ccg.rules import BACKWARD_RULES, FORWARD_RULES
from monogen.lexicon import SentenceWords
from monogen.polarity.marked import MarkedSentence
from monogen.rewrite.english import ENGLISH, Words

NUMBER = "#"
_DIGITS = re.compile(r"[1-9]\d{0,2}(,\d{3}){0,3}|[1-9]\d\d0")


class Role(Enum):
    SUBJECT = "subject"
    OBJECT = "object"
    PREDICATE = "predicate"
    EXISTENTIAL = "existential"
    OTHER = "other"


@dataclass(slots=True)
class NounPhrase:
    head: int
    core: Node  # the determiner with its noun
    end: int  # of the whole phrase, with all that follows the noun
    determiner: str  # lower case, with NUMBER for a number; empty if there is none
    first_modifier: int  # the head itself if nothing stands between it and the determiner
    role: Role
    verb: int | None  # whose object or predicate it is

    @property
    def modifiers(self) -> range:
        return range(self.first_modifier, self.head)


@dataclass(slots=True)
class VerbPhrase:
    head: int
    core: Node  # the verb with its complements
    last: int  # the last of those words


def number_value(word: str) -> int | None:
    """The value of a plain number above one. Four digits that do not end in 0 are taken for a year."""
    value = int(word.replace(",", "")) if _DIGITS.fullmatch(word) else ENGLISH.numbers.get(word)
    return value if value != 1 else None


def is_adjunct(category: Category) -> bool:
    return category.shape.is_modifier and category.shape.result is VP


def head_word(node: Node) -> int:
    """The word that gives a phrase its category: the first verb of a verb phrase, a preposition, a noun."""
    while node.children:
        left, right = node.children[0], node.children[-1]
        if node.rule in FORWARD_RULES:
            passes_on = left.category.is_modifier or left.category.shape.result in (N, NP)
            node = right if passes_on else left
        elif node.rule in BACKWARD_RULES:
            node = left if right.category.is_modifier else right
        else:
            node = right if node.rule in (Rule.LEFT_PUNCTUATION, Rule.CONJUNCTION) else left
    return node.start


class Syntax:
    """One source sentence, with what the edits and twins ask about it worked out once."""

    def __init__(self, marked: MarkedSentence, root: Node) -> None:
        self.marked = marked
        self.sentence = marked.sentence
        self.tokens = tokens = marked.tokens
        self.root = root
        self.words = words = SentenceWords(marked.sentence)
        self.lowered = [token.text.lower().replace("’", "'") for token in tokens]
        self.classes = [words.word_class(index) for index in range(len(tokens))]
        self.lemmas = [words.lemma(i) if self.classes[i] else word for i, word in enumerate(self.lowered)]
        self.vocabulary = frozenset(self.lowered + self.lemmas)
        self.length = len(tokens)  # without the final stop
        while self.length > 1 and not any(map(str.isalnum, self.lowered[self.length - 1])):
            self.length -= 1
        self._noun_phrases: dict[int, NounPhrase | None] = {}
        self._verb_phrases: dict[int, VerbPhrase | None] = {}

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for node in self.root.walk() if len(node.children) == 2]

    @cached_property
    def all_words(self) -> frozenset[str]:
        """The vocabulary, with the words inside a token such as "no fewer than"."""
        return self.vocabulary.union(" ".join(self.lemmas + self.lowered).split())

    def word(self, index: int) -> str:
        """The word in lower case, or nothing outside the sentence and at its final stop."""
        return self.lowered[index] if 0 <= index < self.length else ""

    def category(self, index: int) -> Category:
        return self.tokens[index].category or self.root.path_to(index)[-1].category

    def holds(self, words: Words, start: int = 0, end: int | None = None) -> bool:
        if words.isdisjoint(self.vocabulary):
            return False
        return not (words.isdisjoint(self.lowered[start:end]) and words.isdisjoint(self.lemmas[start:end]))

    def ends_clause(self, end: int) -> bool:
        return end >= self.length or self.lowered[end] == ","

    def is_name(self, index: int) -> bool:
        token = self.tokens[index]
        if token.semtag:
            return token.semtag in ENGLISH.name_tags and token.text[0].isupper()
        is_nominal = self.category(index).shape in (N, NP) and self.classes[index] is None
        return is_nominal and token.text[0].isupper() and self.lowered[index] not in ENGLISH.pronouns

    def site_class(self, index: int) -> str | None:
        """The lexicon's word class, or else p for a name and q for a pronoun such as "nobody"."""
        word = self.lowered[index]
        if word in ENGLISH.quantified_subjects or word in ENGLISH.quantified_things:
            return "q"
        return self.classes[index] or ("p" if self.is_name(index) else None)

    def is_always_capitalised(self, index: int) -> bool:
        is_title = self.lowered[index] not in ENGLISH.determiners | ENGLISH.pronouns and (
            self.category(index).name == "n" and index + 1 < self.length and self.is_name(index + 1)
        )
        # "Mom was busy"
        if self.classes[index] == "n" and self.words.form(index) == "NN" and self.lowered[index] != "people":
            is_title |= not self.words.is_mass(index) or self.words.lexname(index) == "noun.person"
        is_number = self.tokens[index].semtag == "QUC"
        return not is_number and (is_title or self.lowered[index] == "i" or self.is_name(index))

    def is_be(self, index: int) -> bool:
        word = self.word(index)
        if auxiliary := ENGLISH.auxiliaries.get(word):
            return auxiliary.lemma == "be" and self.category(index).name == "s"
        return word in ("be", "been", "being")

    def is_verb(self, index: int) -> bool:
        """Whether it is a main verb, which "have" and "do" may be."""
        if self.classes[index] == "v":
            return True
        category = self.category(index)
        takes_object = category.slash == FORWARD and category.argument.shape is NP
        return takes_object and category.result.shape is VP and self.verb_lemma(index) in ("have", "do")

    def verb_lemma(self, index: int) -> str:
        auxiliary = ENGLISH.auxiliaries.get(self.lowered[index])
        if auxiliary:
            return auxiliary.lemma
        # The PMB's lemma takes in a particle that stands apart from its verb.
        return " ".join(self.words.lemma(index).split()[: self.lowered[index].count(" ") + 1])

    def noun_phrase(self, head: int) -> NounPhrase | None:
        """The phrase that this noun heads, if it is a determiner, modifiers, the noun and what follows."""
        if head not in self._noun_phrases:
            self._noun_phrases[head] = self._read_noun_phrase(head) if self.classes[head] == "n" else None
        return self._noun_phrases[head]

    def verb_phrase(self, head: int) -> VerbPhrase | None:
        if head not in self._verb_phrases:
            self._verb_phrases[head] = self._read_verb_phrase(head) if self.is_verb(head) else None
        return self._verb_phrases[head]

    def _read_verb_phrase(self, head: int) -> VerbPhrase | None:
        for node in reversed(self.root.path_to(head)):
            if node.category.shape is VP:
                return VerbPhrase(head, node, min(node.end, self.length) - 1) if node.start == head else None
        return None

    def _read_noun_phrase(self, head: int) -> NounPhrase | None:
        path = self.root.path_to(head)
        if path[-1].category.shape is not N and path[-1].category.shape.result is not N:
            return None
        if path[-1].category.is_modifier:
            return None
        level = next((at for at in reversed(range(len(path))) if path[at].category.shape is NP), None)
        if level is None or head_word(path[level]) != head:
            return None
        core = path[level]
        while level and path[level - 1].category.shape is NP and head_word(path[level - 1]) == head:
            level -= 1
            if path[level].end == core.end:
                core = path[level]
        first = head
        while first > core.start and self._is_premodifier(first - 1):
            first -= 1
        determiner = " ".join(NUMBER if number_value(w) else w for w in self.lowered[core.start : first])
        whole = path[level]
        role, verb = self._role(whole, path[:level])
        return NounPhrase(head, core, min(whole.end, self.length), determiner, first, role, verb)

    def _is_premodifier(self, index: int) -> bool:
        word = self.lowered[index]
        if word in ENGLISH.determiners or word in ENGLISH.quantifying or number_value(word):
            return False
        return self.classes[index] is not None or word in ENGLISH.intensifiers

    def _role(self, phrase: Node, above: list[Node]) -> tuple[Role, int | None]:
        parent = next((node for node in reversed(above) if len(node.children) == 2), None)
        if parent is None:
            return Role.OTHER, None
        left, right = parent.children
        if left.start == phrase.start:
            is_subject = right.category.shape is VP and right.category.feature == "dcl"
            return (Role.SUBJECT if is_subject else Role.OTHER), None
        if left.category.slash != FORWARD or left.category.name != "s" or is_adjunct(left.category.result):
            return Role.OTHER, None
        verb = head_word(left)
        if self.is_be(verb):
            is_existential = "there" in self.lowered[max(verb - 3, 0) : verb]
            return (Role.EXISTENTIAL if is_existential else Role.PREDICATE), verb
        if not self.is_verb(verb):
            return Role.OTHER, None
        return (Role.PREDICATE if self.lemmas[verb] in ("become", "remain") else Role.OBJECT), verb

    def heads_ending_at(self, end: int) -> list[int]:
        """The nouns and verbs that a phrase placed before ``tokens[end]`` could be read as modifying."""
        heads = []
        for node in self.root.path_to(end - 1):
            if node.category.shape in (N, NP, VP):
                head = head_word(node)
                is_open = self.classes[head] == "n" or self.lowered[head] in ENGLISH.quantifying
                if (is_open or self.is_verb(head)) and head not in heads:
                    heads.append(head)
        return heads

    def right_modifiers(self, head: int) -> list[tuple[Node, Node]]:
        """Each phrase that follows and modifies this noun or verb, after the phrase that it attaches to."""
        found = []
        is_noun = self.classes[head] == "n"
        for node in reversed(self.root.path_to(head)):
            if node.rule is not Rule.BACKWARD_APPLICATION:
                continue
            left, right = node.children
            shape = right.category.shape
            if head >= left.end or not shape.is_modifier or shape.slash != BACKWARD:
                continue
            if is_noun:
                attaches = shape.result in (N, NP) and head_word(left) == head
            else:
                attaches = shape.result is VP and not any(map(self.is_verb, range(head + 1, left.end)))
            if attaches and right.rule is not Rule.CONJUNCTION:
                found.append((left, right))
        return found
