"""The categories inside a phrase of a noun, adjective or adverb."""

from __future__ import annotations

from bisect import bisect

from monogen.ccg import Category, functor
from monogen.ccg.category import BACKWARD, FORWARD, NP, PP, VP, N
from monogen.parsing.chart.guided import PAUSED
from monogen.parsing.implied.kinds import ADJECTIVE, Kinds, postmodifier, premodifier, with_arguments


class Phrases(Kinds):
    def phrase(self, word: int, whole: Category, dependents: list[int]) -> None:
        if not dependents:
            self.categories[word] = self.level(word, whole, False)
            return
        markers = [each for each in dependents if self.relations[each] in self.kinds["markers"]]
        leading = [each for each in markers if each < word]
        inner = whole
        if leading:
            inner = self.introduce(word, whole, leading)
        elif markers:  # "Ann 's"
            inner, self.wanted[markers[0]] = NP, functor(whole, BACKWARD, NP)
        rest = []
        for each in dependents:
            if leading and each < leading[0]:
                self.wanted[each] = premodifier(whole)
            elif markers and self.relations[each] == "conj" and self.marker_of(each) is not None:
                self.wanted[each] = whole
            elif each not in markers:
                rest.append(each)
        self.core(word, inner, rest)

    def introduce(self, word: int, whole: Category, markers: list[int]) -> Category:
        """Each preposition takes the phrase of the next: "from under the bed". Gives what the last takes."""
        is_adjective = self.relations[markers[-1]] == "mark" and self.plain_category(word) is ADJECTIVE
        inner = ADJECTIVE if is_adjective else NP
        for each in markers:
            gives, takes = whole if each == markers[0] else PP, inner if each == markers[-1] else PP
            self.wanted[each] = functor(gives, FORWARD, takes)
        return inner

    def core(self, word: int, whole: Category, dependents: list[int]) -> None:
        """A phrase without its prepositions."""
        cut = bisect(dependents, word)
        before, after = dependents[:cut], dependents[cut:]
        determiners = [each for each in before if self.relations[each] in self.kinds["determiners"]]
        is_attributive = whole.name == "n" and whole.is_modifier and whole.slash == FORWARD
        determiner = determiners[-1] if determiners and not is_attributive else None
        level = self.level(word, whole, bool(after)) if determiner is None else N
        result = self.before_head(before, whole, level, determiner)
        taking = self.after_head(word, after, whole, level, determiner is None)
        self.categories[word] = with_arguments(result, taking)

    def level(self, word: int, whole: Category, is_followed: bool) -> Category:
        """What the head of a phrase with no determiner is: a noun, unless it is a noun phrase by itself."""
        is_partitive = is_followed and self.forms[word] in self.words["partitives"]
        return N if whole is NP and not (is_partitive or self.is_pronoun(word)) else whole

    def is_pronoun(self, word: int) -> bool:
        return self.tags[word] in self.classes["pronouns"] or self.forms[word] in self.words["pronouns"]

    def before_head(
        self, before: list[int], whole: Category, level: Category, determiner: int | None
    ) -> Category:
        """The determiner and premodifiers. Gives the head's category without its complements."""
        result = level
        for each in before:
            relation = self.relations[each]
            if each == determiner:
                self.wanted[each] = functor(whole, FORWARD, N)
            elif relation in self.kinds["measures"] and level.name == "s" and each == before[-1]:
                result, self.wanted[each] = functor(level, BACKWARD, NP), NP  # "two years ago"
            elif determiner is None:
                is_outer = relation in self.kinds["peripheral"] and each == before[0]
                self.wanted[each] = premodifier(whole if is_outer else level)
            else:
                self.wanted[each] = premodifier(whole if each < determiner else level)
        return result

    def after_head(
        self, word: int, after: list[int], whole: Category, level: Category, is_bare: bool
    ) -> list[Category]:
        """Complements, conjuncts and postmodifiers. Gives the complements, which must come first."""
        taking: list[Category] = []
        is_noun = level in (N, NP)
        for place, each in enumerate(after):
            is_paused = self.outline.parts[each] & PAUSED
            if self.relations[each] == "conj":
                if level is N and self.is_own_phrase(each, is_bare):
                    level = whole
                is_unlike = is_noun and self.outline.has(each, self.clausal)
                self.wanted[each] = None if is_unlike else NP if level is N else level
            elif (
                len(taking) == place and not is_paused and (argument := self.complement(word, each, is_noun))
            ):
                taking.append(argument)
            else:
                if level is N and is_paused and whole is NP:  # it does not restrict the noun
                    level = NP
                self.wanted[each] = postmodifier(VP if level is ADJECTIVE else level)
        return taking

    def is_own_phrase(self, conjunct: int, follows_bare_noun: bool) -> bool:
        """Whether it is a whole noun phrase: "a cat and the dog", "cats and two dogs"."""
        if self.is_pronoun(conjunct) or self.outline.has(conjunct, self.kinds["determiners"]):
            return True
        return follows_bare_noun and (self.tags[conjunct] == "NNP" or self.outline.has(conjunct, ("nummod",)))

    def complement(self, word: int, dependent: int, is_noun: bool) -> Category | None:
        """What a noun, adjective or adverb takes this dependent as, if it does."""
        relation = self.relations[dependent]
        if relation in self.kinds["relatives"] and self.tags[word] in self.classes["wh"]:  # "what he said"
            dependents = self.outline.dependents(dependent)
            body = self.body(dependent, dependents)
            return body if body.slash or self.tags[word] == "WRB" else functor(body, FORWARD, NP)
        if relation in self.kinds["prepositional"] and self.is_complement(dependent):
            self.wanted[dependent] = PP if dependent in self.outline.families else functor(PP, FORWARD, NP)
            return PP
        if relation in self.kinds["complements"] or relation == "acl":
            argument = self.as_argument(dependent)
            is_expected = argument.feature in ("em", "qem") or self.hints[word].argument is argument
            if is_expected or not (is_noun and relation == "acl"):
                self.wanted[dependent] = argument
                return argument
        return None
