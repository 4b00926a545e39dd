"""The categories inside a phrase of a noun, adjective or adverb."""

from __future__ import annotations

from monogen.ccg import Category, functor
from monogen.ccg.category import BACKWARD, FORWARD, NP, PP, VP, N
from monogen.parsing.chart.guided import PAUSED
from monogen.parsing.implied.kinds import (
    ADJECTIVE,
    PRONOUN_TAGS,
    WH_TAGS,
    Kinds,
    postmodifier,
    premodifier,
    with_arguments,
)


class Phrases(Kinds):
    def phrase(self, word: int, whole: Category, dependents: list[int]) -> None:
        markers = [each for each in dependents if self.relations[each] in self.kinds["markers"]]
        leading = [each for each in markers if each < word]
        inner = whole
        if leading:
            is_adjective = self.relations[leading[-1]] == "mark" and self.plain_category(word) is ADJECTIVE
            inner = ADJECTIVE if is_adjective else NP
            for each in leading:
                self.wanted[each] = functor(
                    whole if each == leading[0] else PP, FORWARD, inner if each == leading[-1] else PP
                )
        elif markers:  # "Ann 's"
            inner = NP
            self.wanted[markers[0]] = functor(whole, BACKWARD, NP)
        rest = []
        for each in dependents:
            if leading and each < leading[0]:
                self.wanted[each] = premodifier(whole)
            elif markers and self.relations[each] == "conj" and self.marker_of(each) is not None:
                self.wanted[each] = whole
            elif each not in markers:
                rest.append(each)
        self.core(word, inner, rest)

    def core(self, word: int, whole: Category, dependents: list[int]) -> None:
        before, after = (
            [each for each in dependents if each < word],
            [each for each in dependents if each > word],
        )
        determiner = next(
            (each for each in reversed(before) if self.relations[each] in self.kinds["determiners"]), None
        )
        if whole.name == "n" and whole.is_modifier and whole.slash == FORWARD:
            determiner = None
        tag, form = self.tags[word], self.forms[word]
        is_pronoun = (
            tag in PRONOUN_TAGS
            or form in self.words["pronouns"]
            or (form in self.words["partitives"] and bool(after))
        )
        if determiner is not None:
            level = N
            self.wanted[determiner] = functor(whole, FORWARD, N)
        else:
            level = N if whole is NP and not is_pronoun else whole
        result = level
        for each in before:
            relation = self.relations[each]
            is_outer = (
                each < determiner
                if determiner is not None
                else relation in ("advmod", "cc", "cc:preconj", "discourse") and each == before[0]
            )
            if relation in self.kinds["measures"] and level.name == "s" and each == before[-1]:
                result, self.wanted[each] = functor(level, BACKWARD, NP), NP  # "two years ago"
            elif each != determiner:
                self.wanted[each] = premodifier(whole if is_outer else level)

        taking: list[Category] = []
        is_noun = level in (N, NP)
        for each in after:
            relation, is_paused = self.relations[each], self.outline.parts[each] & PAUSED
            is_next = len(taking) == after.index(each) and not is_paused
            if relation == "conj":
                is_own_phrase = (
                    self.outline.has(each, self.kinds["determiners"]) or self.tags[each] in PRONOUN_TAGS
                )
                is_own_phrase |= determiner is None and (
                    self.tags[each] == "NNP" or self.outline.has(each, ("nummod",))
                )
                if level is N and (is_own_phrase or self.forms[each] in self.words["pronouns"]):
                    level = whole
                is_alike = not (is_noun and self.is_clause(each) and self.outline.has(each, self.clausal))
                self.wanted[each] = (NP if level is N else level) if is_alike else None
                continue
            if is_next and (argument := self.complement(word, each, is_noun)):
                taking.append(argument)
                continue
            if level is N and is_paused and whole is NP:  # it does not restrict the noun
                level = NP
            self.wanted[each] = postmodifier(VP if level is ADJECTIVE else level)
        self.categories[word] = with_arguments(result, taking)

    def complement(self, word: int, dependent: int, is_noun: bool) -> Category | None:
        """What a noun, adjective or adverb takes this dependent as, if it does."""
        relation = self.relations[dependent]
        if relation in self.kinds["relatives"] and self.tags[word] in WH_TAGS:  # "what he said"
            dependents = self.outline.dependents(dependent)
            body = self.body(dependent, dependents)
            return body if body.slash or self.tags[word] == "WRB" else functor(body, FORWARD, NP)
        if relation in ("nmod", "obl", "acl", "advcl") and self.is_complement(dependent):
            self.wanted[dependent] = PP if dependent in self.outline.families else functor(PP, FORWARD, NP)
            return PP
        if relation in self.kinds["complements"] or relation == "acl":
            argument = self.as_argument(dependent)
            is_expected = argument.feature in ("em", "qem") or self.hints[word].argument is argument
            if is_expected or not (is_noun and relation == "acl"):
                self.wanted[dependent] = argument
                return argument
        return None
