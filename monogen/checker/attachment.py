"""The polarity of words that only one sentence has. The other, shorter, sentence has the safer parse."""

from monogen.ccg.category import FORWARD
from monogen.checker.determiners import is_definite
from monogen.checker.edit import Edit
from monogen.checker.knowledge import listed
from monogen.checker.side import Run
from monogen.polarity.marks import UNMARKED, Mark, Polarity, Step

DISAGREEMENT = Step(
    "two analyses", Polarity.UNKNOWN, -1, reason="the two sentences are analysed differently here"
)


def mark_of_addition(edit: Edit, run: Run, gap: Run) -> Mark:
    """`run` holds the words, and `gap` is their place in the other sentence."""
    last_verb = gap.last_verb
    verb = referential(gap.side.marked.modifier_marks[last_verb.first]) if last_verb else None
    if verb and edit.kind.endswith("adverb"):
        return verb
    if (graded := _graded_adjective(run, gap)) is not None:
        return referential(gap.side.marked.marks[graded])
    own = own_mark(edit, run)
    host = _host(edit, run, gap)
    if host is None:
        return own
    if own.polarity is Polarity.UNKNOWN and len(run.side.trees) > 1:
        # Words that could attach at several heights are heard as going with their neighbour.
        for reading in run.side.readings:
            mark = referential(reading.span_mark(*_span(edit, run)))
            if (mark.polarity, mark.depth) == (host.guess, host.depth):
                return mark
    fits_nothing_near = own.guess not in (host.guess, (verb or host).guess)
    if edit.kind.endswith("modifier") and (fits_nothing_near or (edit.doubt and own.guess is not host.guess)):
        return host.under(DISAGREEMENT)
    return own


def own_mark(edit: Edit, run: Run) -> Mark:
    return referential(run.side.marked.span_mark(*_span(edit, run)))


def _span(edit: Edit, run: Run) -> tuple[int, int]:
    return (run.tokens.start, run.tokens.stop) if edit.anchor is None else (edit.anchor, edit.anchor + 1)


def _graded_adjective(run: Run, gap: Run) -> int | None:
    """The "afraid" of "very afraid of dogs": a degree goes with it, whatever follows."""
    if run.key not in listed("intensifying") or gap.start == len(gap.side.units):
        return None
    index = gap.side.units[gap.start].first
    category = gap.side.tokens[index].category
    return index if category and category.feature == "adj" else None


def _host(edit: Edit, run: Run, gap: Run) -> Mark | None:
    """The mark of a modifier of the neighbouring word."""
    category = run.category
    is_first_conjunct = edit.anchor == run.tokens[-1]  # the "rich or" of "not rich or famous"
    looks_right = is_first_conjunct or (
        category and category.slash == FORWARD and (category.is_modifier or category.argument.name == "n")
    )
    units = gap.side.units
    index = gap.start if looks_right and gap.start < len(units) else gap.start - 1
    return referential(gap.side.marked.modifier_marks[units[index].last]) if index >= 0 else None


def referential(mark: Mark) -> Mark:
    """A definite in an upward place keeps its referent, so it hides nothing there."""
    if mark.polarity is not Polarity.UNKNOWN:
        return mark
    kept = UNMARKED
    for step in mark.steps:
        if not (kept.polarity is Polarity.UP and step.slot == "noun" and is_definite(step.operator)):
            kept = kept.under(step)
    return kept
