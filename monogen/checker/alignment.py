"""Explains the difference between two sentences as a list of edits."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from monogen.checker.additions import explain_addition, takes_noun_beyond
from monogen.checker.edit import Edit, unexplained
from monogen.checker.side import Run, Side
from monogen.checker.substitutions import best_substitution
from monogen.checker.verdict import Relation

MOST_DIFFERENCES = 12
LONGEST_REWRITE = 64  # pairs of words; a larger difference is no chain of small edits


def find_edits(premise: Side, hypothesis: Side) -> list[Edit]:
    differences = _differences(premise, hypothesis)
    if len(differences) > MOST_DIFFERENCES:
        (first, other_first), (last, other_last) = differences[0], differences[-1]
        return [
            unexplained(premise.run(first.start, last.end), hypothesis.run(other_first.start, other_last.end))
        ]
    edits: list[Edit] = []
    for index, (old, new) in enumerate(differences):
        earliest = edits[-1].old.end if edits else 0
        latest = differences[index + 1][0].start if index + 1 < len(differences) else len(premise.units)
        if whole := _as_whole_terms(old, new, earliest, latest):
            edits += whole
        elif old.size and new.size:
            edits += _rewritten(old, new)
        else:
            edits += min(
                (_added_or_dropped(*each) for each in _placements(old, new, earliest, latest)), key=_cost
            )
    return edits


def _differences(premise: Side, hypothesis: Side) -> list[tuple[Run, Run]]:
    old, new = premise.keys, hypothesis.keys
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[-1 - i] != new[-1 - i]), shorter - head)
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail], autojunk=False)
    found = [
        (premise.run(head + a, head + b), hypothesis.run(head + c, head + d))
        for tag, a, b, c, d in matcher.get_opcodes()
        if tag != "equal"
    ]
    # A comma that only one parse takes for part of a list is no difference.
    return [runs for runs in found if {run.text for run in runs} != {"", ","}]


def _as_whole_terms(old: Run, new: Run, earliest: int, latest: int) -> list[Edit]:
    """A difference within a compound is one between whole terms: "card" for "credit card"."""
    size = old.size
    while old.start > earliest and any(run.side.is_inside_token(run.start) for run in (old, new)):
        old, new = old.part(-1, old.size), new.part(-1, new.size)
    while old.end < latest and any(run.side.is_inside_token(run.end) for run in (old, new)):
        old, new = old.part(0, old.size + 1), new.part(0, new.size + 1)
    edits = _rewritten(old, new) if old.size > size else []
    return [] if any(edit.doubt or edit.relation is Relation.UNEXPLAINED for edit in edits) else edits


def _placements(old: Run, new: Run, earliest: int, latest: int) -> Iterator[tuple[Run, Run]]:
    """Where words repeat, an insertion can slide: "a [cat and a] dog" is also "[a cat and] a dog"."""
    yield old, new
    run = old if old.size else new
    keys = run.side.keys
    by = 0
    while old.start + by > earliest and keys[run.start + by - 1] == keys[run.end + by - 1]:
        by -= 1
        yield old.shifted(by), new.shifted(by)
    by = 0
    while old.end + by < latest and keys[run.start + by] == keys[run.end + by]:
        by += 1
        yield old.shifted(by), new.shifted(by)


def _cost(edits: list[Edit]) -> tuple[int, int, int]:
    # Of two doubtful placements, one that starts or ends with a conjunction says more.
    return (
        sum(bool(edit.doubt) for edit in edits),
        -sum(edit.kind.endswith("junct") for edit in edits),
        len(edits),
    )


def _rewritten(old: Run, new: Run) -> list[Edit]:
    if not (old.size and new.size):
        return _added_or_dropped(old, new) if old.size or new.size else []
    edit = best_substitution(old, new) if old.size * new.size <= LONGEST_REWRITE else None
    if edit is None:
        for run, other in ((old, new), (new, old)):
            if run.size == 1 and takes_noun_beyond(run):  # "some balls" for "tennis balls"
                halves = [(run, other.part(0, 0)), (run.part(1, 1), other)]
                return [
                    edit for half in halves for edit in _added_or_dropped(*half[:: 1 if run is old else -1])
                ]
        return [unexplained(old, new)]
    return [
        *_rewritten(old.before(edit.old), new.before(edit.new)),
        edit,
        *_rewritten(old.after(edit.old), new.after(edit.new)),
    ]


def _added_or_dropped(old: Run, new: Run) -> list[Edit]:
    run = old if old.size else new
    runs = [run]
    if run.size > 1 and takes_noun_beyond(run):
        runs = [run.part(0, 1), run.part(1, run.size)]
    edits = []
    for each in runs:
        kind, relation, doubt, anchor = explain_addition(each)
        if kind != "other":
            kind = f"{'delete' if old.size else 'add'}_{kind}"
        sides = (each, new) if old.size else (old, each)
        edits.append(Edit(kind, *sides, relation.converse if old.size else relation, doubt, anchor))
    return edits
