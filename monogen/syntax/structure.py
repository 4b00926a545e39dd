"""The structure of one sentence. Every word is named by its position."""

from collections.abc import Iterator
from functools import cached_property

from monogen.ccg import Sentence, atom
from monogen.syntax.functions import Function, is_tagged_verb, valency_of
from monogen.syntax.linking import Links
from monogen.syntax.roles import NOWHERE, Coordination, Role, Span

_NO_CATEGORY = atom("none")
# Looking a member up in its enum is slow, and these are asked of every word.
_CONJUNCT, _HEAD, _HELPERS = Role.CONJUNCT, Function.HEAD, (Role.AUXILIARY, Role.MARKER)


class Syntax:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.tokens = sentence, sentence.tokens
        self.words = [token.text.lower().replace("’", "'") for token in self.tokens]
        derivation = sentence.derivation
        self.categories = derivation.word_categories() if derivation else [_NO_CATEGORY] * len(self.words)
        links = Links(self.tokens, self.words, derivation)
        self.root, self.governors, self.roles = links.root, links.governors, links.roles
        # As the sentence shows them, and also where only understood: in a relative clause, an infinitive or
        # a second conjunct. Adjectives have subjects too, and prepositions objects.
        self.subjects = {verb: head for verb, head in links.subjects.items() if head != NOWHERE}
        self.objects = {verb: head for verb, head in links.objects.items() if head != NOWHERE}
        self._dependents: list[list[int]] = [[] for _ in self.words]
        for index, governor in enumerate(self.governors):
            if governor != NOWHERE:
                self._dependents[governor].append(index)
        self._spans: dict[int, Span] = {}
        self.coordinations = self._coordinations(links) if links.joins else []

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def text(self, start: int, end: int) -> str:
        return self.sentence.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def dependents(self, head: int, *roles: Role) -> list[int]:
        """Left to right: those with one of the roles, or all."""
        found = self._dependents[head]
        return [index for index in found if self.roles[index] in roles] if roles and found else found

    def dependent(self, head: int, *roles: Role) -> int | None:
        for index in self._dependents[head]:
            if self.roles[index] in roles:
                return index
        return None

    def above(self, index: int) -> Iterator[int]:
        """Its governor, that word's governor, and so on."""
        for _ in self.words:
            if (index := self.governors[index]) == NOWHERE:
                return
            yield index

    def span(self, head: int) -> Span:
        """The word with all that depends on it, later conjuncts included."""
        if head not in self._spans:
            self._spans[head] = start, end = head, head + 1
            for first, last in map(self.span, self._dependents[head]):
                start, end = min(start, first), max(end, last)
            self._spans[head] = start, end
        return self._spans[head]

    def first_conjunct(self, index: int) -> int:
        """The word that holds the role, and the shared dependents, of all that it is coordinated with."""
        if self.roles[index] is not _CONJUNCT:
            return index
        return next((head for head in self.above(index) if self.roles[head] is not Role.CONJUNCT), index)

    def place(self, index: int) -> tuple[Role, int]:
        """Its role and governor, which conjuncts share."""
        first = self.first_conjunct(index)
        return self.roles[first], self.governors[first]

    def uses(self, noun: int) -> list[tuple[Role, int]]:
        """Its place, and each other verb that has it as subject or object: *the book that Tom read*."""
        first, found = self.first_conjunct(noun), [self.place(noun)]
        for role, heads in ((Role.SUBJECT, self.subjects), (Role.OBJECT, self.objects)):
            found += [(role, verb) for verb, head in heads.items() if head in (noun, first)]
        return list(dict.fromkeys(found))

    def determiner(self, noun: int) -> str:
        """*a*, *all the*, *'s*, or nothing. Numerals are attributes."""
        found = self.dependents(noun, Role.DETERMINER, Role.POSSESSOR)
        if not found and self.roles[noun] is Role.CONJUNCT and self._shares_determiner(noun):
            return self.determiner(self.governors[noun])
        return " ".join("'s" if self.roles[index] is Role.POSSESSOR else self.words[index] for index in found)

    def is_verb(self, index: int) -> bool:
        """Whether it heads a clause or verb phrase."""
        category = self.categories[index]
        has_form = category.feature in ("dcl", "b", "ng", "pt", "pss", "q", "inv")
        if category.name != "s" or not has_form or self.roles[index] in _HELPERS:
            return False
        return valency_of(category, self.words[index], is_tagged_verb(self.tokens[index])).function is _HEAD

    def is_passive(self, verb: int) -> bool:
        return self.categories[verb].feature == "pss"

    def patient(self, verb: int) -> int | None:
        """Its object, or the subject of its passive."""
        return (self.subjects if self.is_passive(verb) else self.objects).get(verb)

    def agent(self, verb: int) -> int | None:
        """Its subject, or what follows the *by* of its passive."""
        if not self.is_passive(verb):
            return self.subjects.get(verb)
        phrases = self.dependents(verb, Role.PREPOSITIONAL)
        return next((self.objects.get(index) for index in phrases if self.words[index] == "by"), None)

    def auxiliaries(self, verb: int) -> list[int]:
        """Its own, or those that it shares with an earlier conjunct."""
        own = self.dependents(verb, Role.AUXILIARY)
        if own or self.categories[verb].feature == "dcl":
            return own
        return self.dependents(self.first_conjunct(verb), Role.AUXILIARY)

    def finite(self, verb: int) -> int | None:
        """The word that shows its tense: its first auxiliary, or itself."""
        first = (*self.auxiliaries(verb), verb)[0]
        return first if self.categories[first].feature in ("dcl", "q", "inv") else None

    def verb_of(self, index: int) -> int | None:
        """The nearest verb at or above the word."""
        return next((head for head in (index, *self.above(index)) if self.is_verb(head)), None)

    def coordination_of(self, head: int) -> Coordination | None:
        return next((each for each in self.coordinations if head in each.heads), None)

    @cached_property
    def is_statement(self) -> bool:
        """Whether it is a declarative clause with a subject."""
        derivation = self.sentence.derivation
        if derivation is None or derivation.category.slash or "?" in self.sentence.text[-3:]:
            return False
        finite = self.finite(self.root) if self.is_verb(self.root) else None
        return finite is not None and self.categories[finite].feature == "dcl"

    def _shares_determiner(self, noun: int) -> bool:
        """In *no cats or dogs*, the first part starts after the determiner."""
        joined = self.coordination_of(noun)
        return joined is not None and self.span(joined.heads[0])[0] < joined.parts[0][0]

    def _coordinations(self, links: Links) -> list[Coordination]:
        """Commas before an *and* or *or* make a list. A comma alone between nouns makes an apposition."""
        found, listed = [], set()
        joins = sorted(links.joins.items(), reverse=True)
        for separator, (first, second, left, right) in joins:
            if self.roles[separator] is not Role.COORDINATOR or not (left and right):
                continue
            heads, starts, ends = [first, second], [left[0], separator + 1], [separator, right[1]]
            for comma, (before, after, earlier, _) in joins:
                if comma < ends[0] and self.words[comma] in (",", ";") and earlier:
                    if after == heads[0]:  # A, [B and C]
                        heads[:0], starts[:0], ends[:0] = [before], [earlier[0]], [comma]
                    elif before == heads[0] and comma > starts[0]:  # [A, B] and C
                        heads[1:1], starts[1:1], ends[:0] = [after], [comma + 1], [comma]
                    else:
                        continue
                    listed.add(comma)
            found.append(Coordination(tuple(heads), tuple(map(self._trimmed, starts, ends)), separator))
        for comma, (_, second, _, _) in joins:
            is_unlisted = self.roles[comma] is not Role.COORDINATOR and comma not in listed
            category = self.categories[second]
            is_noun = category.name in ("n", "np") and not category.is_modifier
            if is_unlisted and is_noun and self.roles[second] is Role.CONJUNCT:
                self.roles[second] = Role.APPOSITION
        return [each for each in reversed(found) if NOWHERE not in each.heads]

    def _trimmed(self, start: int, end: int) -> Span:
        while end > start + 1 and self.words[end - 1] in (",", ";", ".", "!"):
            end -= 1
        return start, end
