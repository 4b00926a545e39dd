"""The categories inside a clause."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from monogen.ccg import Category, atom, functor
from monogen.ccg.category import BACKWARD, FORWARD, NP, PP, VP, S
from monogen.parsing.chart.guided import PAUSED
from monogen.parsing.implied.kinds import (
    ADJECTIVE,
    DECLARATIVE,
    PARTICLE,
    WH_TAGS,
    postmodifier,
    premodifier,
    verb_phrase,
    with_arguments,
)
from monogen.parsing.implied.phrases import Phrases


class Clauses(Phrases):
    def clause(self, word: int, wanted: Category | None, dependents: list[int]) -> None:
        if outer := self.outer_clause(word, dependents):
            self.clause_as_predicate(word, wanted, dependents[:outer], dependents[outer:])
            return
        verbs, subject = self.verbs(word, dependents), self.subject(word, dependents)
        if verbs and verbs[0][0] > word:
            self.inverted_copula(word, wanted, dependents, verbs[-1][0])
            return
        body, markers = self.body(word, dependents), self.markers(word, dependents)
        opener = self.wh_phrase(word, dependents)
        whole = wanted or self.as_argument(word)
        inner = self.leave_gap(word, dependents, body, opener, subject)
        openers = markers if opener is None else sorted({*markers, opener})
        gives = whole
        for each, following in zip_longest(openers, openers[1:]):  # "except that", "of what"
            takes_next = inner if following is None else atom("s", "qem" if following == opener else "em")
            self.wanted[each], gives = functor(gives, FORWARD, takes_next), takes_next

        is_verb = bool(verbs) and verbs[-1][0] == word
        first_verb = verbs[0][0] if verbs else word
        last_auxiliary = max(
            (verb for verb, _ in verbs if verb != word), default=subject if subject is not None else -1
        )
        taken = {*openers, subject, *(verb for verb, _ in verbs)}
        rest = [each for each in dependents if each not in taken]
        if is_verb:
            predicate = None
            arguments = [each for each in rest if each > word and self.is_argument(each)]
        else:
            predicate = self.plain_category(word)
            own = self.of_predicate(word, predicate, [each for each in rest if each > last_auxiliary])
            self.phrase(word, predicate, own)
            rest = [each for each in rest if each not in own]
            arguments = [
                each for each in rest if each > word and self.relations[each] in self.kinds["subjects"]
            ]
        for each in arguments:
            if each in self.stranded:
                self.wanted[each] = functor(PP, FORWARD, NP)
            elif self.is_bare_preposition(each):  # "is cared for"
                self.wanted[each] = PARTICLE
            else:
                self.wanted[each] = PP if self.relations[each] in ("obl", "advcl") else self.as_argument(each)
        taking = [self.wanted[each] or NP for each in arguments]
        taking = [PP if each.name == "pp" else each for each in taking] + self.missing.get(word, [])

        # The verbs, from the last to the first: each takes the phrase of the next.
        wanted_subject = NP
        if subject is not None and subject != opener:
            is_empty = self.relations[subject] == "expl"
            as_subject = self.as_argument(subject)
            wanted_subject = (
                atom("np", "thr" if self.forms[subject] == "there" else "expl") if is_empty else as_subject
            )
            if wanted_subject.feature == "ng":
                wanted_subject = NP
            self.wanted[subject] = wanted_subject
        reported = next((each for each in rest if each < word and self.relations[each] == "ccomp"), None)
        if reported is not None and len(verbs) != 1:
            reported = None
        takes = [predicate, *taking] if predicate else taking
        for verb, feature in reversed(verbs):
            result = verb_phrase(feature, wanted_subject if verb == first_verb else NP)
            if verb == first_verb and reported is not None:
                result = functor(DECLARATIVE, BACKWARD, self.as_argument(reported))
                result = result if subject is None else functor(result, BACKWARD, NP)
            elif verb == first_verb and subject is not None and verb < subject:
                result, takes = body, [NP, *takes]
            elif subject is None and not body.slash:
                result = atom("s", feature)
            if verb == word:
                self.categories[verb] = with_arguments(result, takes)
            else:
                self.wanted[verb] = with_arguments(result, takes)
            takes = [result]

        is_sentence = not inner.slash and reported is None
        for each in rest:
            if each in arguments or each == reported:
                continue
            if self.relations[each] == "conj":
                self.conjoin_clause(word, each, whole, bool(openers), verbs, arguments, taking)
            elif (
                self.relations[each] in self.kinds["subjects"]
                or self.relations[each] in self.kinds["complements"]
            ):
                continue
            elif openers and each < openers[0]:
                self.wanted[each] = premodifier(whole)
            elif each < first_verb:
                is_outer = each < subject if subject is not None else not body.slash
                is_outer |= body.feature == "b" and self.relations[each] == "advcl"  # "If it fits, wear it"
                self.wanted[each] = premodifier(S if is_outer else VP)
            elif each < word and subject is None and not body.slash:
                self.wanted[each] = postmodifier(S)
            elif each < word:
                follows_verb = subject is None or subject < first_verb
                is_plain = follows_verb and verbs and self.tags[first_verb] != "TO"
                self.wanted[each] = postmodifier(VP) if is_plain else premodifier(VP)
                if subject is not None and each < subject:  # "did n't he"
                    self.wanted[each] = postmodifier(S)
            else:
                marker = self.marker_of(each)
                is_condition = marker is not None and self.forms[marker] in self.words["conditions"]
                is_sentence_level = is_sentence and is_condition and all(each > other for other in arguments)
                if is_sentence_level or reported is not None or (subject is None and not body.slash):
                    self.wanted[each] = postmodifier(
                        DECLARATIVE if body is DECLARATIVE and is_condition else S
                    )
                else:
                    self.wanted[each] = postmodifier(VP)
        self.keep_order(word, rest)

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
        if (
            relation in self.kinds["complements"]
            or relation in self.kinds["subjects"]
            or word in self.stranded
        ):
            return True
        return (
            relation in ("obl", "advcl")
            and not self.outline.parts[word] & PAUSED
            and self.is_complement(word)
        )

    def of_predicate(self, word: int, predicate: Category, dependents: Sequence[int]) -> list[int]:
        """Those of a noun's or adjective's dependents that are inside the predicate of "be"."""
        own: list[int] = []
        for each in dependents:
            relation = self.relations[each]
            if each < word:
                is_clausal = relation in ("advmod", "obl", "advcl", "discourse") and not own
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
                each for each in later if self.relations[each] in ("xcomp", "ccomp") and self.is_clause(each)
            ]
        return site

    def conjoin_clause(
        self,
        word: int,
        conjunct: int,
        whole: Category,
        is_opened: bool,
        verbs: Sequence[tuple[int, str]],
        arguments: Sequence[int],
        taking: Sequence[Category],
    ) -> None:
        dependents = self.outline.dependents(conjunct)
        if is_opened and (
            self.markers(conjunct, dependents) or self.wh_phrase(conjunct, dependents) is not None
        ):
            self.wanted[conjunct] = whole
        elif not self.outline.has(conjunct, self.kinds["subjects"]):
            if verbs and verbs[-1][1] == "pt":
                self.perfect.add(conjunct)
            # "bought and sold cars"
            self.missing[conjunct] = list(taking[sum(each < conjunct for each in arguments) :])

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
        is_question = any(self.tags[each] in WH_TAGS for each in self.outline.families[word])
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
