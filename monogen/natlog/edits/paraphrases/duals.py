"""Paraphrases that move a negative."""

from collections.abc import Iterator

from monogen.ccg.category import CONJ
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Joined, Word
from monogen.natlog.edits.determiners import determined
from monogen.natlog.edits.negation import without_not
from monogen.natlog.edits.paraphrases.shapes import restated
from monogen.natlog.edits.pieces import (
    gone,
    moved,
    nodes,
)
from monogen.syntax import Role


def negative_object(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Doesn't own a car* becomes *owns no car*."""
    syntax = analysis.syntax
    noun = syntax.dependent(verb, Role.OBJECT, Role.PREDICATE)
    negatives = [i for i in syntax.dependents(verb) if syntax.words[i] in ("not", "n't")]
    if (
        noun is not None
        and negatives
        and not analysis.modal(verb)
        and not syntax.dependents(verb, Role.CONJUNCT)
    ):
        old = determined(analysis, noun)
        is_one = old.text in ("a", "an", "any") and not syntax.dependents(noun, Role.CONJUNCT)
        if is_one and not analysis.holds("free choice", (old.span[1], len(syntax.words))):
            words = without_not(analysis, negatives[0]) | {old.span[0]: Word("no", lemma="no")}
            yield restated(analysis, EditKind.DUAL, verb, words)


def de_morgan(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Didn't sing and didn't dance* becomes *didn't sing or dance*."""
    syntax, both = analysis.syntax, analysis.syntax.coordination_of(verb)
    if not both or both.heads[1:] != (verb,) or syntax.words[both.coordinator] != "and":
        return
    first, start = both.heads[0], both.parts[1][0]
    finite = syntax.finite(first)
    if finite is None or syntax.words[finite] != syntax.word(start) or analysis.modal(first):
        return
    if {syntax.word(finite + 1), syntax.word(start + 1)} <= {"not", "n't"}:
        left, right = (
            nodes(analysis, (finite + 2, both.parts[0][1])),
            nodes(analysis, (start + 2, both.parts[1][1])),
        )
        if left and right:
            either = Joined(left[0], Joined(Word("or", CONJ, "or", "CC"), moved(right[0])), left[0].category)
            words = gone((both.coordinator, start + 2))
            yield restated(analysis, EditKind.DUAL, first, words, (left[0], either), (right[0], None))
