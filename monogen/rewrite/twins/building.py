"""Carries out a plan: one graft for all its moves, then fresh marks."""

from __future__ import annotations

from typing import NamedTuple

from monogen.ccg import parse_category
from monogen.ccg.category import NP, N
from monogen.lexicon.inflection import indefinite_article, inflect
from monogen.polarity import Operators, polarize
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import FRAMES, TwinKind
from monogen.rewrite.syntax import NUMBER, Role
from monogen.rewrite.twins.clause import Clause
from monogen.rewrite.twins.graft import Branch, Graft, Piece, Word
from monogen.rewrite.twins.moves import Move
from monogen.rewrite.twins.noun_features import nominal_of
from monogen.rewrite.variant import Variant

_CLAUSE = parse_category("s:dcl")
_PREDICATE = parse_category(r"s:dcl\np")
_AUXILIARY = parse_category(r"(s:dcl\np)/(s:b\np)")
_AFTER_VERB = parse_category(r"(s\np)\(s\np)")
_BEFORE_VERB = parse_category(r"(s\np)/(s\np)")
_NUMERAL = parse_category("n/n")
_NOT = Word("n't", _AFTER_VERB, "not", is_clitic=True)
_ANY = Word("any", parse_category("np/n"), "any")
_SOME_FORMS = {negative: positive for positive, negative in ENGLISH.any_forms.items()}
_VERB_FORMS = {"{base}": ("VB", "b"), "{gerund}": ("VBG", "ng")}


class Plan(NamedTuple):
    moves: tuple[Move, ...]  # from the inside out
    noun: int | None  # whose determiner changes
    number: str = ""  # for a move that needs one
    person: str = ""  # likewise

    @property
    def growth(self) -> tuple[int, int]:
        first, last = self.moves[0].growth, self.moves[-1].growth
        return first if len(self.moves) == 1 else (first[0] + last[0], first[1] + last[1])


def build_twin(clause: Clause, plan: Plan, operators: Operators | None) -> Variant:
    return _Builder(clause, plan).build(operators)


class _Builder:
    def __init__(self, clause: Clause, plan: Plan) -> None:
        self.clause, self.syntax, self.plan = clause, clause.syntax, plan
        self.moves = {move.kind: move for move in plan.moves}
        self.graft = Graft(clause.syntax)
        self.slots: dict[str, Piece] = {"{number}": Word(plan.number, _NUMERAL, plan.number)}
        if plan.person:
            self.slots["{person}"] = Word(plan.person, N, plan.person)
            self.slots["{people}"] = Word(inflect(plan.person, "NNS"), N, plan.person)
        self.determiners: dict[int, str] = {}
        self.agreement = ""  # the number of a new subject

    def build(self, operators: Operators | None) -> Variant:
        clause, graft, moves = self.clause, self.graft, self.moves
        self._put_some_and_any_right()
        if determiner := moves.get(TwinKind.DETERMINER):
            self._change_determiner(determiner)
        elif self.plan.moves[0].licenses:
            self._put_any_before_bare_object()
        subject = moves.get(TwinKind.SUBJECT) or moves.get(TwinKind.RESTRICTOR)
        if subject:
            self.agreement = subject.number
        predicate = self._predicate()
        graft.phrases[id(clause.node)] = (
            subject.fill(self.slots | {"{vp}": predicate})
            if subject
            else Branch(_CLAUSE, (clause.subject, predicate))
        )
        frame = moves.get(TwinKind.CONDITION) or moves.get(TwinKind.EMBEDDING)
        sentence = graft.build(frame.fill({"{clause}": clause.node}) if frame else self.syntax.root)
        marked = polarize(sentence, operators)
        return Variant(self.syntax, marked, graft.places, tuple(moves), graft.forms, self.determiners)

    def _put_some_and_any_right(self) -> None:
        syntax, start = self.syntax, self.clause.predicate.start
        licensers = [move for move in self.plan.moves if move.licenses]
        forms = ENGLISH.any_forms
        if any(move.kind in FRAMES for move in licensers):
            start = 0
        elif not licensers:
            forms = _SOME_FORMS if any("affirmed" in move.gives for move in self.plan.moves) else {}
        for index in range(start, syntax.length):
            if (word := forms.get(syntax.lowered[index])) and not self._is_possessor(index):
                phrase = next(filter(None, map(syntax.noun_phrase, range(index + 1, syntax.length))), None)
                if phrase and phrase.core.start == index:
                    is_one = syntax.words.form(phrase.head) == "NN" and not syntax.words.is_mass(phrase.head)
                    word = (
                        indefinite_article(syntax.lowered[index + 1]) if is_one and word == "some" else word
                    )
                    self.determiners[phrase.head] = word
                self.graft.words[index] = Word(word, syntax.category(index), word, index)

    def _is_possessor(self, index: int) -> bool:
        return self.syntax.word(index + 1) == "'s" and self.syntax.category(index + 1).name == "np"

    def _put_any_before_bare_object(self) -> None:
        """With "any", the object of "didn't buy apples" cannot be heard as the kind."""
        syntax, verb = self.syntax, self.clause.verb
        phrase = syntax.noun_phrase(syntax.length - 1)
        if phrase is None or phrase.determiner or phrase.role is not Role.OBJECT or phrase.verb != verb:
            return
        is_counted = syntax.verb_lemma(phrase.verb or 0) in ENGLISH.counting_verbs
        nominal = nominal_of(phrase)
        if nominal and is_counted and syntax.words.form(phrase.head) == "NNS":
            self.graft.phrases[id(phrase.core)] = Branch(NP, (_ANY, nominal))
            self.determiners[phrase.head] = _ANY.text

    def _change_determiner(self, move: Move) -> None:
        syntax, head = self.syntax, self.plan.noun
        phrase = None if head is None else syntax.noun_phrase(head)
        nominal = nominal_of(phrase) if phrase else None
        assert phrase is not None and nominal is not None
        tag = {"singular": "NN", "plural": "NNS"}.get(move.number, syntax.words.form(phrase.head))
        if tag != syntax.words.form(phrase.head):
            self.graft.inflect(phrase.head, inflect(syntax.lemmas[phrase.head], tag), tag)
            if phrase.role in (Role.SUBJECT, Role.EXISTENTIAL):
                self.agreement = move.number
        slots = self.slots | {"{noun}": nominal}
        if phrase.determiner.endswith(NUMBER):
            numeral = phrase.first_modifier - 1
            slots["{number}"] = Word(syntax.lowered[numeral], _NUMERAL, syntax.lowered[numeral], numeral)
        if move.determiner == "a":
            article = indefinite_article(syntax.lowered[phrase.first_modifier])
            slots["a"] = move.words[0]._replace(text=article)
        self.graft.phrases[id(phrase.core)] = move.fill(slots)
        self.determiners[phrase.head] = move.determiner

    def _predicate(self) -> Piece:
        clause, finite = self.clause, self.clause.finite
        if finite is None:
            return clause.predicate
        if move := self.moves.get(TwinKind.VERB):
            if move.slot in _VERB_FORMS:
                self._inflect(finite, *_VERB_FORMS[move.slot])
            return move.fill({move.slot: clause.predicate})
        if self.agreement:
            self._agree(finite)
        if negator := "".join(move.negator for move in self.plan.moves):
            return self._negate(finite, negator)
        return self._affirm(finite) if TwinKind.NEGATION in self.moves else clause.predicate

    @property
    def _tag(self) -> str:
        """The finite verb's form, with its new subject."""
        tag = self.clause.tag
        if self.agreement and tag in ("VBZ", "VBP"):
            return "VBZ" if self.agreement == "singular" else "VBP"
        return tag

    def _inflect(self, index: int, tag: str, feature: str = "") -> None:
        self.graft.inflect(index, inflect(self.syntax.verb_lemma(index), tag), tag, feature)

    def _auxiliary_text(self) -> str:
        """The auxiliary in full, agreeing with its subject."""
        auxiliary = self.clause.auxiliary
        assert auxiliary is not None
        if not self.agreement or auxiliary.tag == "MD":
            return auxiliary.full
        if auxiliary.lemma == "be":
            return ENGLISH.forms_of_be["past" if auxiliary.tag == "VBD" else "present"][self.agreement]
        return inflect(auxiliary.lemma, self._tag)

    def _auxiliary_word(self, finite: int, text: str, *, is_clitic: bool = False) -> Word:
        return Word(text, self.syntax.category(finite), ENGLISH.auxiliaries[text].lemma, finite, is_clitic)

    def _agree(self, finite: int) -> None:
        if self.clause.auxiliary:
            text = self._auxiliary_text()
            if self.syntax.word(finite + 1) == "n't":
                text = ENGLISH.auxiliaries[text].before_not or text
            self.graft.words[finite] = self._auxiliary_word(finite, text)
        elif self._tag != self.clause.tag:
            self._inflect(finite, self._tag)

    def _negate(self, finite: int, negator: str) -> Piece:
        predicate = self.clause.predicate
        if self.clause.auxiliary:
            text = self._auxiliary_text()
            stem = ENGLISH.auxiliaries[text].before_not
            if negator == "not" and stem:
                words = self._auxiliary_word(finite, stem), _NOT
            else:
                verb = self._auxiliary_word(finite, "'m" if text == "am" else text, is_clitic=text == "am")
                words = verb, Word(negator, _AFTER_VERB, negator)
            self.graft.words[finite] = Branch(words[0].category, words)
            return predicate
        if negator != "not":
            return Branch(_PREDICATE, (Word(negator, _BEFORE_VERB, negator), predicate))
        self._inflect(finite, "VB", "b")
        support = Branch(_AUXILIARY, (Word(inflect("do", self._tag), _AUXILIARY, "do"), _NOT))
        return Branch(_PREDICATE, (support, predicate))

    def _affirm(self, finite: int) -> Piece:
        clause, words = self.clause, self.graft.words
        assert clause.negator is not None and clause.verb is not None
        words[clause.negator] = None
        if clause.auxiliary and clause.auxiliary.lemma == "do":
            words[finite] = None
            # Not always the main verb: "doesn't let him drive".
            following = range(finite + 1, clause.verb)
            base = next((i for i in following if self.syntax.category(i).feature == "b"), clause.verb)
            self._inflect(base, self._tag, "dcl")
        elif clause.auxiliary and (self.agreement or self.syntax.lowered[clause.negator] == "n't"):
            words[finite] = self._auxiliary_word(finite, self._auxiliary_text())
        return clause.predicate
