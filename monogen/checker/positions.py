"""The polarity of the place where an edit is made."""

from monogen.checker.attachment import DISAGREEMENT, mark_of_addition, own_mark, referential
from monogen.checker.edit import Edit
from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.polarity.marks import Mark, Polarity, Step

_WHOLE_PHRASES = ("determiner", "number", "pronoun", "conjunction", "other")
_UNDER_A_CHANGE = Step("changed determiner", Polarity.UNKNOWN, -1, reason="a determiner above it changes too")


def position(edit: Edit, edits: list[Edit]) -> Mark:
    swaps = [other for other in edits if other is not edit and _changes_determiner(other)]
    if not swaps and not (edit.old.size and edit.new.size):
        return mark_of_addition(edit, *edit.run_and_gap)
    before, after = _marks(edit)
    own = before if edit.old.size else after
    if before.polarity is after.polarity:
        return own
    if not swaps:
        # A bad parse loses an operator's scope more often than it invents one.
        likelier = max(before, after, key=lambda mark: (mark.depth, mark.polarity is not Polarity.UNKNOWN))
        return likelier.under(DISAGREEMENT)
    if len(swaps) > 1 or _changes_determiner(edit):
        return own.under(_UNDER_A_CHANGE)
    return max(
        _orders(swaps[0], before, after), key=lambda mark: bool(edit.relation.holds_under(mark.polarity))
    )


def _changes_determiner(edit: Edit) -> bool:
    return edit.is_of_determiner and edit.relation is not Relation.EQUIVALENT


def _orders(swap: Edit, before: Mark, after: Mark) -> list[Mark]:
    """An edit under a determiner that also changes is made either before that change or after it.

    "All dogs" gives "some dogs" because there are dogs. That says nothing of pink dogs, so such a determiner
    must be changed while it has its own noun.
    """
    strong, later = (swap.old, after) if swap.relation is Relation.MORE_GENERAL else (swap.new, before)
    determiner = strong.units[0].determiner if strong.size else None
    return [later] if determiner and determiner.presupposes else [after, before]


def _marks(edit: Edit) -> tuple[Mark, Mark]:
    """In the premise and in the hypothesis."""
    if edit.old.size and edit.new.size:
        if edit.kind in _WHOLE_PHRASES:
            return referential(edit.old.mark), referential(edit.new.mark)
        return referential(edit.old.word_mark), referential(edit.new.word_mark)
    run, gap = edit.run_and_gap
    own = own_mark(edit, run)
    other = _at_gap(run, gap, own)
    return (own, other) if edit.old.size else (other, own)


def _at_gap(run: Run, gap: Run, own: Mark) -> Mark:
    """Where the run would stand in the sentence without it: with a neighbour that shares its operators."""
    for here, there in ((run.end, gap.end), (run.start - 1, gap.start - 1)):
        if 0 <= here < len(run.side.units) and 0 <= there < len(gap.side.units):
            neighbour = run.side.run(here, here + 1)
            if not neighbour.units[0].determiner and referential(neighbour.word_mark).steps == own.steps:
                return referential(gap.side.run(there, there + 1).word_mark)
    return own.under(_UNDER_A_CHANGE)
