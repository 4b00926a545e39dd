"""The categories inside a clause."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from monogen.ccg import Category, atom, functor
from monogen.ccg.category import BACKWARD, FORWARD, NP, PP, VP, S
from monogen.parsing.chart.guided import PAUSED
from monogen.parsing.implied.kinds import (
    ADJECTIVE,
    DECLARATIVE,
    PARTICLE,
    Verbs,
    postmodifier,
    premodifier,
    verb_phrase,
    with_arguments,
)
from monogen.parsing.implied.phrases import Phrases


class Clause(NamedTuple):
    """The parts of "that Ann has sold a car"."""

    head: int  # "sold"; after "be", the noun or adjective
    verbs: Verbs  # "has", "sold"
    first_verb: int
    subject: int | None  # if it stands before the head
    openers: list[int]  # "that", "if", a wh-phrase
    whole: Category
    body: Category  # without the openers
    has_late_subject: bool  # "said Ann"
    quotation: int | None  # "It works" in "It works, Ann said"
    arguments: list[int]  # those after the head: "car"


class Clauses(Phrases):
    def clause(self, word: int, wanted: Category | None, dependents: list[int]) -> None:
        if outer := self.outer_clause(word, dependents):
            self.clause_as_predicate(word, wanted, dependents[:outer], dependents[outer:])
            return
        verbs, subject = self.verbs(word, dependents), self.subject(word, dependents)
        if verbs and verbs[0][0] > word:
            self.inverted_copula(word, wanted, dependents, verbs[-1][0])
            return
        body, opener = self.body_from(verbs, subject, dependents), self.wh_phrase(word, dependents)
        whole = wanted or self.as_argument(word)
        inner = self.leave_gap(word, dependents, body, opener, subject)
        openers = self.open_clause(self.markers(word, dependents), opener, whole, inner)
        taken = {*openers, subject, *dict(verbs)}
        rest = [each for each in dependents if each not in taken]
        predicate, arguments, rest = self.predicate(word, verbs, subject, rest)
        quotation = self.quotation(word, rest) if len(verbs) == 1 else None
        first_verb, is_late = verbs[0][0] if verbs else word, subject is None and not body.slash
        clause = Clause(word, verbs, first_verb, subject, openers, whole, body, is_late, quotation, arguments)

        taking = [*map(self.take_argument, arguments), *self.missing.get(word, ())]
        subject_as = NP if subject is None or subject == opener else self.take_subject(subject)
        self.chain_verbs(clause, subject_as, predicate + taking)
        self.attach(clause, rest, taking, not inner.slash)
        self.keep_order(word, rest)

    def open_clause(self, markers: list[int], wh: int | None, whole: Category, inner: Category) -> list[int]:
        """Each opener takes the phrase of the next: "except that", "of what". Gives the openers."""
        openers = markers if wh is None else sorted({*markers, wh})
        for each, following in zip_longest(openers, openers[1:]):
            takes = inner if following is None else atom("s", "qem" if following == wh else "em")
            self.wanted[each], whole = functor(whole, FORWARD, takes), takes
        return openers

    def predicate(
        self, word: int, verbs: Verbs, subject: int | None, rest: list[int]
    ) -> tuple[list[Category], list[int], list[int]]:
        """The noun or adjective that "be" takes, if any; the arguments; the dependents outside it."""
        if verbs and verbs[-1][0] == word:
            return [], [each for each in rest if each > word and self.is_argument(each)], rest
        start = max((verb for verb, _ in verbs if verb != word), default=-1 if subject is None else subject)
        category = self.plain_category(word)
        own = self.of_predicate(word, category, [each for each in rest if each > start])
        self.phrase(word, category, own)
        rest = [each for each in rest if each not in own]
        late = [each for each in rest if each > word and self.relations[each] in self.kinds["subjects"]]
        return [category], late, rest

    def quotation(self, word: int, dependents: list[int]) -> int | None:
        return next((each for each in dependents if each < word and self.relations[each] == "ccomp"), None)

    def take_argument(self, word: int) -> Category:
        if word in self.stranded:
            category = functor(PP, FORWARD, NP)
        elif self.is_bare_preposition(word):  # "is cared for"
            category = PARTICLE
        else:
            category = PP if self.relations[word] in self.kinds["obliques"] else self.as_argument(word)
        self.wanted[word] = category
        return PP if category.name == "pp" else category

    def take_subject(self, word: int) -> Category:
        if self.relations[word] == "expl":
            category = atom("np", self.known.expletives.get(self.forms[word], "expl"))
        elif (category := self.as_argument(word)).feature == "ng":
            category = NP
        self.wanted[word] = category
        return category

    def chain_verbs(self, clause: Clause, subject_as: Category, takes: list[Category]) -> None:
        """From the last verb to the first, each takes the phrase of the next."""
        subject = clause.subject
        for verb, feature in reversed(clause.verbs):
            is_first = verb == clause.first_verb
            if is_first and clause.quotation is not None:
                result = functor(DECLARATIVE, BACKWARD, self.as_argument(clause.quotation))
                result = result if subject is None else functor(result, BACKWARD, NP)
            elif is_first and subject is not None and verb < subject:  # "did he sing"
                result, takes = clause.body, [NP, *takes]
            elif clause.has_late_subject:
                result = atom("s", feature)
            else:
                result = verb_phrase(feature, subject_as if is_first else NP)
            if verb == clause.head:
                self.categories[verb] = with_arguments(result, takes)
            else:
                self.wanted[verb] = with_arguments(result, takes)
            takes = [result]

    def attach(self, clause: Clause, rest: list[int], taking: list[Category], is_sentence: bool) -> None:
        """What is no argument is a conjunct, or modifies what its place allows."""
        for each in rest:
            if each in clause.arguments or self.relations[each] in self.known.arguments:
                continue
            if self.relations[each] == "conj":
                self.conjoin_clause(clause, each, taking)
            elif clause.openers and each < clause.openers[0]:
                self.wanted[each] = premodifier(clause.whole)
            elif each < clause.first_verb:
                self.wanted[each] = self.before_verbs(clause, each)
            elif each < clause.head:
                self.wanted[each] = self.among_verbs(clause, each)
            else:
                self.wanted[each] = self.after_verbs(clause, each, is_sentence)

    def before_verbs(self, clause: Clause, word: int) -> Category | None:
        is_outer = clause.has_late_subject if clause.subject is None else word < clause.subject
        is_outer |= clause.body.feature == "b" and self.relations[word] == "advcl"  # "If it fits, wear it"
        return premodifier(S if is_outer else VP)

    def among_verbs(self, clause: Clause, word: int) -> Category | None:
        subject = -1 if clause.subject is None else clause.subject
        if clause.has_late_subject or word < subject:  # "did n't he"
            return postmodifier(S)
        follows_verb = subject < clause.first_verb and self.tags[clause.first_verb] != "TO"
        return postmodifier(VP) if follows_verb else premodifier(VP)  # "has never left"; "to never leave"

    def after_verbs(self, clause: Clause, word: int, is_sentence: bool) -> Category | None:
        marker = self.marker_of(word)
        is_condition = marker is not None and self.forms[marker] in self.words["conditions"]
        ends_sentence = is_sentence and is_condition and all(word > each for each in clause.arguments)
        if ends_sentence or clause.quotation is not None or clause.has_late_subject:
            return postmodifier(DECLARATIVE if clause.body is DECLARATIVE and is_condition else S)
        return postmodifier(VP)

    def clause_as_predicate(
        self, word: int, wanted: Category | None, outer: list[int], inner: list[int]
    ) -> None:
        while (
            inner
            and inner[0] < word
            and self.relations[inner[0]] == "advmod"
            and self.tags[inner[0]] != "WRB"
        ):
            outer.append(inner.pop(0))
        takes = self.clause_category(word, inner)
        self.clause(word, takes, inner)
        verbs = self.verbs(word, outer)
        for verb, feature in reversed(verbs):
            self.wanted[verb] = functor(verb_phrase(feature), FORWARD, takes)
            takes = verb_phrase(feature)
        subject = self.subject(word, outer)
        for each in outer:
            if each == subject:
                self.wanted[each] = NP
            elif each not in self.wanted and self.relations[each] == "mark":
                self.wanted[each] = functor(wanted or atom("s", "em"), FORWARD, DECLARATIVE)
            elif each not in self.wanted:
                self.wanted[each] = (
                    premodifier(S)
                    if each < (subject or 0)
                    else premodifier(VP)
                    if each < verbs[0][0]
                    else postmodifier(VP)
                )

    def keep_order(self, word: int, dependents: Sequence[int]) -> None:
        """What follows a modifier of the sentence, or a second sentence, cannot modify the verb phrase."""
        is_closed = False
        for each in dependents:
            wanted = self.wanted.get(each)
            if each > word and is_closed and wanted is postmodifier(VP):
                self.wanted[each] = postmodifier(S)
            elif each > word and self.relations[each] == "conj":
                is_closed |= self.outline.has(each, self.kinds["subjects"])
            elif each > word and wanted and wanted.is_modifier and wanted.argument.shape is S:
                is_closed = True

    def is_argument(self, word: int) -> bool:
        relation = self.relations[word]
        if relation in self.known.arguments or word in self.stranded:
            return True
        return (
            relation in self.kinds["obliques"]
            and not self.outline.parts[word] & PAUSED
            and self.is_complement(word)
        )

    def of_predicate(self, word: int, predicate: Category, dependents: Sequence[int]) -> list[int]:
        """Those of a noun's or adjective's dependents that are inside the predicate of "be"."""
        own: list[int] = []
        for each in dependents:
            relation = self.relations[each]
            if each < word:
                is_clausal = relation in self.kinds["adverbial"] and not own
                modifies_adjective = predicate is ADJECTIVE and relation == "advmod"
                if not is_clausal or (
                    modifies_adjective and self.forms[each] not in self.words["sentence_adverbs"]
                ):
                    own.append(each)
            elif (
                relation in self.kinds["nominal"]
                or (relation == "conj" and not self.is_clause(each))
                or (
                    predicate is ADJECTIVE
                    and relation not in self.kinds["subjects"]
                    and self.is_argument(each)
                )
            ):
                own.append(each)
            else:
                break
        return own

    def leave_gap(
        self, word: int, dependents: Sequence[int], body: Category, opener: int | None, subject: int | None
    ) -> Category:
        """What is left of a clause without its wh-phrase. Tells the verb that lacks an object so."""
        if opener is not None and opener == subject:
            return verb_phrase(body.feature)
        if opener is None:
            has_gap = (
                self.relations[word] == "acl:relcl"
                and subject is not None
                and not self.markers(word, dependents)
            )
        else:
            is_bare = self.tags[opener] != "WRB" and self.marker_of(opener) is None
            has_gap = is_bare and self.relations[opener] != "advmod"
        if not has_gap:
            return body
        site = self.gap_site(word)
        if site is None and opener is None:
            return body  # "the day he sold it"
        if site is not None and self.is_bare_preposition(site):
            self.stranded.add(site)
        else:
            self.missing[word if site is None else site] = [NP]
        return functor(body, FORWARD, NP)

    def gap_site(self, word: int) -> int | None:
        """The deepest verb or preposition that has no object: "the man I want to talk to"."""
        site, deeper = None, [word]
        while deeper:
            later = [each for each in self.outline.dependents(deeper[-1]) if each > deeper[-1]]
            if stranded := [each for each in later if self.is_bare_preposition(each)]:
                return stranded[0]
            if self.tags[deeper[-1]] in self.verb_features and all(
                self.relations[each] != "obj" for each in later
            ):
                site = deeper[-1]
            deeper = [
                each
                for each in later
                if self.relations[each] in self.kinds["open_to_gaps"] and self.is_clause(each)
            ]
        return site

    def conjoin_clause(self, clause: Clause, conjunct: int, taking: list[Category]) -> None:
        dependents = self.outline.dependents(conjunct)
        if clause.openers and (
            self.markers(conjunct, dependents) or self.wh_phrase(conjunct, dependents) is not None
        ):
            self.wanted[conjunct] = clause.whole
        elif not self.outline.has(conjunct, self.kinds["subjects"]):
            if clause.verbs and clause.verbs[-1][1] == "pt":
                self.perfect.add(conjunct)
            # "bought and sold cars"
            self.missing[conjunct] = taking[sum(each < conjunct for each in clause.arguments) :]

    def inverted_copula(self, word: int, wanted: Category | None, dependents: list[int], copula: int) -> None:
        """ "What is it", "who he is", "Here is the list"."""
        subject = next((each for each in dependents if self.relations[each] in self.kinds["subjects"]), None)
        self.wanted[copula] = functor(verb_phrase("dcl"), FORWARD, NP)
        for each in dependents:
            if each == subject:
                self.wanted[each] = NP
            elif each > word and self.relations[each] in self.kinds["auxiliaries"] and each != copula:
                self.wanted[each] = premodifier(VP)
            elif each > copula and self.relations[each] != "conj":
                self.wanted[each] = postmodifier(VP)
        is_question = any(self.tags[each] in self.classes["wh"] for each in self.outline.families[word])
        whole = wanted or (atom("s", "wq") if is_question else DECLARATIVE)
        rest = (
            functor(DECLARATIVE, FORWARD, NP)
            if subject is not None and subject < copula
            else verb_phrase("dcl")
        )
        own = [each for each in dependents if each < copula and each not in self.wanted]
        self.phrase(
            word,
            NP if whole is DECLARATIVE and rest.slash == BACKWARD else functor(whole, FORWARD, rest),
            own,
        )
