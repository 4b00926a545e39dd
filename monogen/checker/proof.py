"""Judges each edit by its position, and the pair by its edits."""

from monogen.checker.edit import Edit
from monogen.checker.knowledge import listed
from monogen.checker.positions import position
from monogen.checker.side import Run, Side
from monogen.checker.verdict import ENTAILMENT, NEUTRAL, UNKNOWN, ProofStep, Relation, Verdict
from monogen.polarity.marks import Mark, Polarity

_STEM = 4  # letters that "rocky" and "rocks" share


def prove(premise: Side, hypothesis: Side, edits: list[Edit]) -> Verdict:
    if not (premise.units and hypothesis.units):
        return Verdict(UNKNOWN, NEUTRAL, ())
    marks = [position(edit, edits) for edit in edits]
    doubts = [edit.doubt or _doubt(edit, mark, edits) for edit, mark in zip(edits, marks, strict=True)]
    steps = tuple(map(_step, edits, marks, doubts))
    if all(step.valid for step in steps):
        prediction = ENTAILMENT
    elif not any(doubts) and any(step.valid is False for step in steps):
        prediction = NEUTRAL
    else:
        prediction = UNKNOWN
    likely = all(edit.relation.holds_under(mark.guess) for edit, mark in zip(edits, marks, strict=True))
    return Verdict(
        prediction, (ENTAILMENT if likely else NEUTRAL) if prediction == UNKNOWN else prediction, steps
    )


def _doubt(edit: Edit, mark: Mark, edits: list[Edit]) -> str:
    """Doubts about a relation that only the other sentence, or the other edits, can raise."""
    if edit.relation is Relation.UNEXPLAINED:
        return "neither is known to be the stronger"
    if edit.kind.endswith("conjunct") and mark.steps and mark.steps[-1].operator in listed("distributing"):
        return 'under this negative, "and" may be heard as "neither"'
    if edit.relation is not Relation.EQUIVALENT and _follows_unlicensed_any(edit.old):
        return '"any" may mean "every" here'
    if edit.kind in ("add_determiner", "delete_determiner"):
        _, gap = edit.run_and_gap
        noun = gap.side.run(gap.start, gap.start + 1)
        if gap.start == len(gap.side.units) or noun.word_mark.polarity is Polarity.UNKNOWN:
            return "the bare noun may speak of the kind"
    if edit.relation.holds_under(mark.polarity) is False and (doubt := _may_hold_anyway(edit, edits)):
        return doubt
    if edit.changes_number:
        determiners = [other for other in edits if other.is_of_determiner]
        own = [other for other in determiners if 0 <= edit.old.start - other.old.end <= 2]
        if not own or (mark.polarity is Polarity.UP and _claims_several(edit, own[-1])):
            return "one is singular and the other plural"
    return ""


def _follows_unlicensed_any(run: Run) -> bool:
    """Under a definite, "any" is taken to be existential though nothing negative calls for it."""
    marks = run.side.marked.marks
    units = (unit for unit in run.side.units[: run.start] if unit.determiner and unit.determiner.free_choice)
    return any(
        not marks[unit.first].depth and marks[unit.first].polarity is Polarity.UNKNOWN for unit in units
    )


def _may_hold_anyway(edit: Edit, edits: list[Edit]) -> str:
    """Why a step that goes the wrong way may still not make the pair neutral."""
    determiners = [unit.determiner for unit in edit.new.units if unit.determiner]
    if edit.kind.endswith("determiner") and any(determiner.name == "the" for determiner in determiners):
        return '"the" may refer to what the premise has introduced'
    others = [other for other in edits if other is not edit]
    if any(_stems(edit.new) & _stems(other.old) or _stems(edit.old) & _stems(other.new) for other in others):
        return "it may restate words that another edit takes away"
    return ""


def _stems(run: Run) -> set[str]:
    return {unit.key[:_STEM] for unit in run.units if run.side.words.word_class(unit.first)}


def _claims_several(noun: Edit, determiner: Edit) -> bool:
    """As "some dogs" does, and "a dog" does not."""
    return (
        determiner.relation is Relation.EQUIVALENT and noun.new.side.words.form(noun.new.tokens[-1]) == "NNS"
    )


def _step(edit: Edit, mark: Mark, doubt: str) -> ProofStep:
    valid = None if doubt else edit.relation.holds_under(mark.polarity)
    if valid is None and not doubt:
        doubt = next((step.reason for step in mark.steps if step.effect is Polarity.UNKNOWN), "")
    start, end = edit.old.characters
    return ProofStep(
        edit.kind,
        edit.old.text,
        edit.new.text,
        start,
        end,
        edit.relation,
        mark.polarity,
        mark.operators,
        valid,
        doubt,
    )
