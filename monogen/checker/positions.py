"""The polarity of the place where an edit is made."""

from monogen.checker.determiners import is_definite
from monogen.checker.edit import Edit
from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.polarity.marks import UNMARKED, Mark, Polarity, Step

_WHOLE_PHRASES = ("determiner", "number", "pronoun", "conjunction", "other")
_DISAGREEMENT = Step(
    "analyses", Polarity.UNKNOWN, -1, reason="the two sentences are analysed differently here"
)
_TWO_DETERMINERS = Step("determiners", Polarity.UNKNOWN, -1, reason="a determiner above it changes too")


def position(edit: Edit, edits: list[Edit]) -> Mark:
    """An edit under a determiner that also changes is made either before that change or after it."""
    swaps = [other for other in edits if other is not edit and _changes_determiner(other)]
    before, after = _marks(edit)
    if before.polarity is after.polarity:
        return before
    own = after if not edit.old.size else before
    if not swaps:
        if not (edit.old.size and edit.new.size):
            return own
        # A bad parse loses an operator's scope more often than it invents one.
        likelier = max(before, after, key=lambda mark: (mark.depth, mark.polarity is not Polarity.UNKNOWN))
        return likelier.under(_DISAGREEMENT)
    if len(swaps) > 1 or _changes_determiner(edit):
        return own.under(_TWO_DETERMINERS)
    return max(
        _orders(swaps[0], before, after), key=lambda mark: bool(edit.relation.holds_under(mark.polarity))
    )


def _changes_determiner(edit: Edit) -> bool:
    return edit.kind.endswith(("determiner", "number")) and edit.relation is not Relation.EQUIVALENT


def _orders(swap: Edit, before: Mark, after: Mark) -> list[Mark]:
    """ "All dogs" gives "some dogs" because there are dogs. That says nothing of pink dogs, so the stronger
    determiner must be changed while it has its own noun."""
    strong, later = (swap.old, after) if swap.relation is Relation.MORE_GENERAL else (swap.new, before)
    determiner = strong.units[0].determiner if strong.size else None
    return (
        [later] if determiner and determiner.presupposes and determiner.count != (0, 0) else [after, before]
    )


def _marks(edit: Edit) -> tuple[Mark, Mark]:
    """In the premise and in the hypothesis."""
    if edit.old.size and edit.new.size:
        if edit.kind in _WHOLE_PHRASES:
            return referential(edit.old.mark), referential(edit.new.mark)
        return referential(edit.old.word_mark), referential(edit.new.word_mark)
    run, gap = (edit.old, edit.new) if edit.old.size else (edit.new, edit.old)
    span = (run.tokens.start, run.tokens.stop) if edit.anchor is None else (edit.anchor, edit.anchor + 1)
    own = referential(run.side.marked.span_mark(*span))
    if own.polarity is Polarity.UNKNOWN and len(run.side.trees) > 1:
        own = _attached_low(run, gap, span) or own
    other = _at_gap(run, gap, own)
    return (own, other) if edit.old.size else (other, own)


def _attached_low(run: Run, gap: Run, span: tuple[int, int]) -> Mark | None:
    """Added words that could attach at several heights are heard as going with the word before them."""
    if not gap.start:
        return None
    host = gap.side.marked.modifier_marks[gap.side.units[gap.start - 1].last]
    marks = (referential(reading.span_mark(*span)) for reading in run.side.readings)
    known = (mark for mark in marks if mark.polarity is not Polarity.UNKNOWN)
    return next((mark for mark in known if (mark.polarity, mark.depth) == (host.guess, host.depth)), None)


def _at_gap(run: Run, gap: Run, own: Mark) -> Mark:
    """Where the run would stand in the sentence without it: with a neighbour that shares its operators."""
    for here, there in ((run.end, gap.end), (run.start - 1, gap.start - 1)):
        if 0 <= here < len(run.side.units) and 0 <= there < len(gap.side.units):
            neighbour = run.side.run(here, here + 1)
            if not neighbour.units[0].determiner and referential(neighbour.word_mark).steps == own.steps:
                return referential(gap.side.run(there, there + 1).word_mark)
    return own.under(_TWO_DETERMINERS)


def referential(mark: Mark) -> Mark:
    """A definite in an upward place keeps its referent, so it hides nothing there."""
    if mark.polarity is not Polarity.UNKNOWN:
        return mark
    kept = UNMARKED
    for step in mark.steps:
        if not (kept.polarity is Polarity.UP and step.slot == "noun" and is_definite(step.operator)):
            kept = kept.under(step)
    return kept
