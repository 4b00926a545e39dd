"""What each phrase of a dependency tree is, in CCG's terms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from monogen.ccg import Category, atom, functor, parse_category
from monogen.ccg.category import BACKWARD, FORWARD, NP, PP, N
from monogen.parsing.chart.guided import ASIDE, PAUSED
from monogen.parsing.knowledge import knowledge
from monogen.parsing.outline import Outline

DECLARATIVE, ADJECTIVE, PARTICLE = map(parse_category, ("s:dcl", r"s:adj\np", "pr"))
Verbs = list[tuple[int, str]]  # each with its feature
_LONGEST_MODIFIED = 40  # characters: a modifier of a modifier of a modifier doubles each time


@cache
def premodifier(category: Category) -> Category | None:
    return functor(category, FORWARD, category) if len(category.text) < _LONGEST_MODIFIED else None


@cache
def postmodifier(category: Category) -> Category | None:
    return functor(category, BACKWARD, category) if len(category.text) < _LONGEST_MODIFIED else None


def with_arguments(result: Category, arguments: Sequence[Category]) -> Category:
    for argument in reversed(arguments):
        result = functor(result, FORWARD, argument)
    return result


@cache
def verb_phrase(feature: str, subject: Category = NP) -> Category:
    return functor(atom("s", feature), BACKWARD, subject)


class Kinds:
    def __init__(self, outline: Outline, hints: Sequence[Category]) -> None:
        self.outline, self.hints = outline, hints
        self.forms, self.tags, self.relations = outline.forms, outline.tags, outline.relations
        self.known = known = knowledge()
        self.kinds, self.classes, self.words = known.relations, known.tags, known.words
        self.verb_features, self.clausal = known.verb_features, known.clausal
        self.categories = [outline.punctuation.get(index, N) for index in range(len(hints))]
        self.wanted: dict[int, Category | None] = {}
        self.missing: dict[int, list[Category]] = {}  # a verb's arguments that stand outside its phrase
        self.stranded: set[int] = set()  # prepositions whose object stands outside their phrase
        self.perfect: set[int] = set()  # conjuncts that share "have"

    def is_aside(self, word: int) -> bool:
        return self.outline.parts[word] & ~PAUSED >= ASIDE

    def is_clause(self, word: int) -> bool:
        is_verb = self.tags[word] in self.verb_features and self.tags[word] != "TO"
        if self.relations[word] == "conj" and (wanted := self.wanted.get(word)) and wanted.name == "n":
            is_verb = is_verb and wanted.is_modifier and wanted.slash == BACKWARD  # "fried or boiled eggs"
        return (is_verb and self.relations[word] not in self.kinds["wordlike"]) or self.outline.has(
            word, self.clausal
        )

    def plain_category(self, word: int) -> Category:
        if any(self.relations[each] == "case" and each < word for each in self.outline.dependents(word)):
            return PP
        if self.tags[word] == "UH":
            return atom("s", "intj")
        describes = self.tags[word] in self.known.describing or self.tags[word] in self.classes["adverbs"]
        return ADJECTIVE if describes and not self.outline.has(word, self.kinds["determiners"]) else NP

    def verbs(self, word: int, dependents: Sequence[int]) -> Verbs:
        """A clause's "to", auxiliaries and main verb."""
        chain = [
            each
            for each in dependents
            if self.relations[each] in self.kinds["auxiliaries"]
            or (self.relations[each], self.tags[each]) == ("mark", "TO")
        ]
        if self.tags[word] in self.verb_features and not any(self.relations[each] == "cop" for each in chain):
            chain = [*(each for each in chain if each < word), word]
        found: Verbs = []
        for verb in chain:
            feature = self.verb_features.get(self.tags[verb], "dcl")
            if found and feature == "dcl":
                feature = "pss" if self.tags[verb] == "VBD" else "b"
            if feature == "pss" and (
                self.forms[found[-1][0]] in self.words["have"] if found else word in self.perfect
            ):
                feature = "pt"
            if not found and feature == "b" and self.subject(word, dependents) is not None:
                feature = "dcl"
            found.append((verb, feature))
        return found

    def subject(self, word: int, dependents: Sequence[int]) -> int | None:
        for each in dependents:
            if each < word and self.relations[each] in self.kinds["subjects"]:
                return each
        return None

    def wh_phrase(self, word: int, dependents: Sequence[int]) -> int | None:
        for each in dependents:
            if each > word or self.relations[each] in self.kinds["auxiliaries"]:
                break
            if self.relations[each] in self.kinds["subordinate"] or self.outline.has(
                each, self.kinds["relatives"]
            ):
                continue
            if any(
                self.tags[inner] in self.classes["wh"] for inner in self.outline.families.get(each, (each,))
            ):
                return each
            if self.relations[each] in self.kinds["subjects"]:
                break
        return None

    def markers(self, word: int, dependents: Sequence[int]) -> list[int]:
        return [
            each
            for each in dependents
            if each < word and self.relations[each] == "mark" and self.tags[each] != "TO"
        ]

    def body(self, word: int, dependents: Sequence[int]) -> Category:
        """What a clause is without its "that", "if" or wh-phrase."""
        return self.body_from(self.verbs(word, dependents), self.subject(word, dependents), dependents)

    def body_from(self, verbs: Verbs, subject: int | None, dependents: Sequence[int]) -> Category:
        feature = verbs[0][1] if verbs else "adj"
        if subject is not None:
            return atom("s", "q" if verbs and verbs[0][0] < subject else feature)
        has_late_subject = any(self.relations[each] in self.kinds["subjects"] for each in dependents)
        return atom("s", feature) if has_late_subject else verb_phrase(feature)

    def as_argument(self, word: int) -> Category:
        relation = self.relations[word]
        if relation == "compound:prt":
            return PARTICLE
        if not self.is_clause(word):
            is_nominal = relation in self.kinds["objects"] or relation in self.kinds["subjects"]
            return NP if is_nominal else self.plain_category(word)
        dependents = self.outline.dependents(word)
        return self.clause_category(word, dependents[: self.outer_clause(word, dependents) or None])

    def outer_clause(self, word: int, dependents: Sequence[int]) -> int:
        """How many dependents belong to "The point is" in "The point is that he left"."""
        relations = [self.relations[each] for each in dependents if each < word]
        is_outer = "cop" in relations and any(relation.endswith(":outer") for relation in relations)
        return relations.index("cop") + 1 if is_outer else 0

    def clause_category(self, word: int, dependents: Sequence[int]) -> Category:
        body = self.body(word, dependents)
        if markers := self.markers(word, dependents):
            form = self.forms[markers[0]]
            feature = "qem" if form in self.words["questions"] else "for" if body.feature == "to" else "em"
            is_prepositional = body.feature == "ng" or self.wh_phrase(word, dependents) is not None
            return PP if is_prepositional else atom("s", feature)
        if self.wh_phrase(word, dependents) is not None or self.tags[word] in self.classes["wh"]:
            return atom("s", "wq" if self.outline.heads[word] == word else "qem")
        return body

    def marker_of(self, word: int) -> int | None:
        dependents = self.outline.dependents(word)
        return next((each for each in dependents if self.relations[each] in self.kinds["markers"]), None)

    def is_bare_preposition(self, word: int) -> bool:
        is_alone = word not in self.outline.families and word > self.outline.heads[word]
        return (
            is_alone
            and self.tags[word] in self.classes["prepositions"]
            and self.relations[word] != "compound:prt"
        )

    def is_complement(self, word: int) -> bool:
        """Whether a prepositional phrase is one."""
        if (marker := self.marker_of(word)) is None:
            return self.is_bare_preposition(word)
        is_prepositional = self.relations[marker] == "case" or self.hints[marker].argument.feature == "ng"
        return (
            marker < word
            and is_prepositional
            and (self.hints[marker].name == "pp" or self.forms[marker] in self.words["genitive"])
        )
