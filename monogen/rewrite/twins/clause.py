"""A sentence's main clause: its subject, its finite verb and its negation."""

from __future__ import annotations

from dataclasses import dataclass

from monogen.ccg import Node, Rule
from monogen.ccg.category import FORWARD, NP, VP
from monogen.rewrite.english import ENGLISH, Auxiliary
from monogen.rewrite.syntax import NounPhrase, Syntax, head_word

MAX_WORDS = 20


@dataclass(slots=True)
class Clause:
    syntax: Syntax
    node: Node
    subject: Node
    predicate: Node
    finite: int | None  # None if verb phrases are coordinated, or the verb is not understood
    auxiliary: Auxiliary | None  # the finite verb, unless it needs "do"
    negator: int | None  # "not" or "never", next to the finite verb
    verb: int | None  # the first main verb, "be" included

    @property
    def tag(self) -> str:
        if self.finite is None:
            return ""
        form = self.auxiliary or ENGLISH.auxiliaries.get(self.syntax.lowered[self.finite])
        return form.tag if form else self.syntax.words.form(self.finite)

    @property
    def subject_phrase(self) -> NounPhrase | None:
        return self.syntax.noun_phrase(head_word(self.subject))

    @property
    def subject_words(self) -> str:
        return " ".join(self.syntax.lowered[self.subject.start : self.subject.end])


def main_clause(syntax: Syntax) -> Clause | None:
    node = syntax.root
    while len(node.children) == 2 and not _is_predication(node):
        left, right = node.children
        if right.category.is_punctuation or right.start >= syntax.length:
            node = left
        elif left.category.shape.is_modifier or left.category.is_punctuation:
            node = right
        elif right.category.shape.is_modifier and right.rule is not Rule.CONJUNCTION:
            node = left
        else:
            return None
    if len(node.children) != 2 or syntax.length > MAX_WORDS:
        return None
    subject, predicate = node.children
    finite = head_word(predicate)
    is_joined = any(step.children[1].rule is Rule.CONJUNCTION for step in _steps_to(predicate, finite))
    auxiliary = _auxiliary(syntax, finite)
    if is_joined or not (auxiliary or syntax.is_verb(finite)):
        return Clause(syntax, node, subject, predicate, None, None, None, None)
    beside = finite + 1 if auxiliary else finite - 1
    negator = beside if syntax.word(beside) in ENGLISH.negators else None
    verb = next((index for index in range(finite, predicate.end) if _is_main_verb(syntax, index)), None)
    return Clause(syntax, node, subject, predicate, finite, auxiliary, negator, verb)


def _steps_to(top: Node, index: int) -> list[Node]:
    return [node for node in top.path_to(index) if len(node.children) == 2]


def _is_predication(node: Node) -> bool:
    left, right = node.children
    is_subject = left.category.shape is NP or left.rule is Rule.TYPE_RAISING
    return is_subject and right.category.shape is VP and right.category.feature == "dcl"


def takes(syntax: Syntax, index: int, *features: str) -> bool:
    category = syntax.category(index)
    return (
        category.slash == FORWARD and category.argument.name == "s" and category.argument.feature in features
    )


def _auxiliary(syntax: Syntax, index: int) -> Auxiliary | None:
    word = syntax.lowered[index]
    if word == "'s" and takes(syntax, index, "pt"):
        word = "has"
    auxiliary = ENGLISH.auxiliaries.get(word)
    if auxiliary and auxiliary.lemma in ("have", "do") and not takes(syntax, index, "pt", "b"):
        return None
    return auxiliary


def _is_main_verb(syntax: Syntax, index: int) -> bool:
    return not takes(syntax, index, "ng", "pss") if syntax.is_be(index) else syntax.is_verb(index)
