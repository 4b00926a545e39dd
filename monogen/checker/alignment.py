"""Which words of two sentences answer to each other."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import takewhile
from typing import Any

from monogen.checker.matching import Matching
from monogen.natlog import Analysis
from monogen.natlog.analysis import listed
from monogen.natlog.edits.determiners import meaning
from monogen.natlog.edits.lexical import Term, may_be_related, terms
from monogen.syntax import Role
from monogen.system.yaml_files import shipped_yaml

_NOT_CONTENT = (
    Role.DETERMINER,
    Role.AUXILIARY,
    Role.MARKER,
    Role.COORDINATOR,
    Role.PREPOSITIONAL,
    Role.PARTICLE,
)
_OPENING = (Role.ADVERB, Role.ADJUNCT, Role.PREPOSITIONAL)
# What a match is worth, by whether the words are content words and whether they are the same.
_WORTH = {(True, True): 20, (True, False): 14, (False, True): 2, (False, False): 1}


@cache
def spellings() -> dict[str, Any]:
    table = shipped_yaml("checker/spellings.yaml")
    return {
        name: frozenset(value.split()) if isinstance(value, str) else value for name, value in table.items()
    }


class Side:
    """A sentence as it is compared. `keys` has each word that says something, by its position."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.keys = {index: key for index in range(len(analysis.tokens)) if (key := self._key(index))}
        self.said = " ".join(self.keys.values())

    def _key(self, index: int) -> str:
        syntax, table = self.analysis.syntax, spellings()
        word, category = syntax.words[index], syntax.categories[index]
        if index in self.analysis.quantities and not _is_plain(self.analysis, index):
            return self.analysis.tokens[index].text.replace("−", "-")
        if word == ",":
            return word if self._is_telling_comma(index) else ""
        if word in table["silent"] or self._is_idle_and(index):
            return ""
        if syntax.roles[index] is Role.MARKER and word in table["relative pronouns"]:
            return "that" if category.name != "s" else word
        if word == "'s" and category.name == "s":
            return "have" if category.argument.feature == "pt" else "is"
        if self._is_repeated_auxiliary(index):
            verb = syntax.governors[index]
            return "" if syntax.governors[index + 1] != verb or verb == index + 1 else word
        return self._plain_form(index)

    def _plain_form(self, index: int) -> str:
        """One for all its spellings, and for forms that only agree."""
        syntax, words, same = self.analysis.syntax, self.analysis.words, spellings()["same"]
        word = syntax.words[index]
        if word[-1] == "s" and syntax.categories[index].feature == "dcl" and words.classes[index]:
            return str(same.get(word) or words.lemmas[index])
        return str(same.get(word, word.replace("-", " ") if word[0].isalpha() else word))

    def _is_telling_comma(self, index: int) -> bool:
        """*The boys, who left*; *no, thanks*."""
        word, table = self.analysis.syntax.word, spellings()
        is_aside = word(index + 1) in table["relative pronouns"] and self._is_group(index - 1)
        return is_aside or word(index - 1) in table["before a comma"]

    def _is_idle_and(self, index: int) -> bool:
        """*A large and white bird*; but not *black and white*."""
        syntax = self.analysis.syntax
        if syntax.words[index] != "and" or syntax.roles[index] is not Role.COORDINATOR:
            return False
        role, noun = syntax.place(syntax.governors[index])
        if role is not Role.ATTRIBUTE or syntax.determiner(noun) not in ("a", "an"):
            return False
        return not all("colour" in self.analysis.entry(each) for each in (index - 1, index + 1))

    def _is_repeated_auxiliary(self, index: int) -> bool:
        """*Is singing and is dancing*."""
        syntax = self.analysis.syntax
        if syntax.roles[index] is not Role.AUXILIARY or syntax.roles[index - 1] is not Role.COORDINATOR:
            return False
        earlier = syntax.finite(syntax.first_conjunct(syntax.governors[index]))
        return earlier is not None and earlier != index and syntax.words[earlier] == syntax.words[index]

    def _is_group(self, noun: int) -> bool:
        syntax = self.analysis.syntax
        return self.analysis.words.is_plural(noun) or syntax.determiner(noun) in listed("scope takers")

    @cached_property
    def content(self) -> dict[int, str]:
        """The lemmas of its nouns, pronouns, names, verbs, adjectives and adverbs."""
        lemmas = self.analysis.words.lemmas
        return {
            i: "person" if key == "people" else lemmas[i]
            for i, key in self.keys.items()
            if self._is_content(i)
        }

    def _is_content(self, index: int) -> bool:
        syntax, key = self.analysis.syntax, self.keys[index]
        role = syntax.place(index)[0]
        if role in _NOT_CONTENT or key in spellings()["no content"]:
            return False
        if syntax.word(index + 1) == "of":  # "a lot of", "three of the"
            spans = ((start, end) for start in (max(index - 1, 0), index) for end in (index + 2, index + 3))
            return not any(meaning(" ".join(syntax.words[start:end])) for start, end in spans)
        return role is not Role.ATTRIBUTE or meaning(key) is None

    @cached_property
    def terms(self) -> dict[int, list[Term]]:
        """Of the content words, prepositions and particles."""
        roles, small = self.analysis.syntax.roles, (Role.PREPOSITIONAL, Role.PARTICLE)
        return {i: terms(self.analysis, i) for i in self.keys if i in self.content or roles[i] in small}

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each key and each lemma stands."""
        found: dict[str, list[int]] = {}
        for index, key in self.keys.items():
            for name in {key, self.content.get(index, key)}:
                found.setdefault(name, []).append(index)
        return found

    @cached_property
    def pronouns(self) -> set[int]:
        """*Someone*, *nothing* and the like."""
        words = {
            i: "no one" if (self.keys.get(i - 1), key) == ("no", "one") else key
            for i, key in self.keys.items()
        }
        return {i for i in self.content if (found := meaning(words[i])) and found.noun}

    @cached_property
    def negatives(self) -> list[int]:
        return [index for index, key in self.keys.items() if key in listed("negative words")]

    @cached_property
    def pauses(self) -> list[bool]:
        """For each word, whether a comma follows that may change the sense: *Let's eat, Tom*."""
        syntax, found = self.analysis.syntax, []
        for index in self.keys:
            heads = (index, *syntax.above(index))
            opens = any(syntax.roles[i] in _OPENING and syntax.span(i) == (0, index + 1) for i in heads)
            lists = syntax.roles[index] is Role.ATTRIBUTE or syntax.word(index + 2) in listed(
                "conjoining"
            ) | {"or"}
            found.append(syntax.word(index + 1) == "," and not (opens or lists))
        return found


def _is_plain(analysis: Analysis, index: int) -> bool:
    """Whether a word of a quantity is the same in any letter case, as a sign or *mW* is not."""
    text = analysis.tokens[index].text
    return text[0].isalpha() and (analysis.is_number(index) or text.islower())


class Alignment:
    """`links` has, for each word on the left, the words on the right that it could become."""

    def __init__(self, left: Side, right: Side) -> None:
        self.left, self.right = left, right
        self.links: dict[int, dict[int, bool]] = {}  # and whether they are the same word
        # A word that the other side has as often needs no other partner.
        own, others = _spare(left, right), _spare(right, left)
        for index, key in left.keys.items():
            same = right.places.get(left.content.get(index, key)) or right.places.get(key) or []
            related = [other for other in others if self._are_related(index, other)] if index in own else ()
            self.links[index] = dict.fromkeys(related, False) | dict.fromkeys(same, True)

    def _are_related(self, index: int, other: int) -> bool:
        left, right = self.left, self.right
        if index not in left.terms or other not in right.terms:
            return index not in left.terms and other not in right.terms  # coordinators
        if index in left.pronouns or other in right.pronouns:
            return left.analysis.is_noun(index) and right.analysis.is_noun(other)
        return any(may_be_related(left.analysis, a, b) for a in left.terms[index] for b in right.terms[other])

    @cached_property
    def pairs(self) -> dict[int, int]:
        """The best matches that keep both orders."""
        return dict(self._from_left.best[1])

    @cached_property
    def _from_left(self) -> Matching:
        left, right = self.left.analysis.syntax.roles, self.right.analysis.syntax.roles
        rows = [
            [
                (other, _WORTH[index in self.left.content, is_same] + (role is right[other]))
                for other, is_same in self.links.get(index, {}).items()
            ]
            for index, role in enumerate(left)
        ]
        return Matching(rows, len(right))

    @cached_property
    def _from_right(self) -> Matching:
        return self._from_left.turned()

    @property
    def worth(self) -> int:
        return self._from_left.best[0]

    def seen_from(self, *, on_left: bool) -> tuple[Side, Side, dict[int, int]]:
        """That side, the other, and each matched word's partner."""
        if on_left:
            return self.left, self.right, self.pairs
        return self.right, self.left, {other: index for index, other in self.pairs.items()}

    def loss(self, dropped: set[int], *, on_left: bool) -> int:
        """How much worse the best matches are without these words."""
        if dropped.isdisjoint(self.pairs if on_left else self.pairs.values()):
            return 0
        return self.worth - (self._from_left if on_left else self._from_right).worth_without(dropped)

    @property
    def distance(self) -> int:
        """The number of words that answer to none."""
        return len(self.left.keys) + len(self.right.keys) - 2 * len(self.pairs)

    def _is_same(self, index: int, other: int) -> bool:
        """A noun's number aside."""
        is_noun = self.links[index].get(other) and self.left.analysis.words.classes[index] == "n"
        return is_noun or self.left.keys[index] == self.right.keys[other]

    def gaps(self) -> list[tuple[list[int], list[int]]]:
        """The words on each side between one pair of the same words and the next."""
        left, right, found = list(self.left.keys), list(self.right.keys), []
        same = [(i, j) for i, j in self.pairs.items() if self._is_same(i, j)]
        ends = [
            [*takewhile(lambda pair: self._is_same(*pair), zip(*runs, strict=False))]
            for runs in ((left, right), (left[::-1], right[::-1]))
        ]
        if len(ends[0]) + len(ends[1]) >= (
            shorter := min(len(left), len(right))
        ):  # one run of words is put in
            same = ends[0] + ends[1][: shorter - len(ends[0])][::-1]
        end = len(self.left.analysis.tokens), len(self.right.analysis.tokens)
        for before, after in zip([(-1, -1), *same], [*same, end], strict=True):
            found.append(
                (
                    [i for i in left if before[0] < i < after[0]],
                    [j for j in right if before[1] < j < after[1]],
                )
            )
        return [gap for gap in found if any(gap)]


def _spare(side: Side, other: Side) -> list[int]:
    """The content words, prepositions and coordinators that the other side has less often."""
    roles, names = side.analysis.syntax.roles, ((i, side.content.get(i, key)) for i, key in side.keys.items())
    return [
        index
        for index, name in names
        if len(side.places[name]) > len(other.places.get(name, ()))
        and (index in side.terms or roles[index] is Role.COORDINATOR)
    ]
