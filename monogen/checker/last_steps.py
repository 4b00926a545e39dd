"""The steps that change the force or a figure of a claim."""

from collections.abc import Iterator

from msgspec.structs import replace

from monogen.checker.alignment import Side
from monogen.natlog import Edit
from monogen.natlog.edit import Word
from monogen.natlog.edits.claims.exchanges import other_figures
from monogen.natlog.edits.claims.force import force_edits
from monogen.natlog.edits.determiners import meaning


def last_steps(left: Side, right: Side) -> Iterator[Edit]:
    """The changes of force or of a figure that turn one side into the other."""
    # A step from "all" to "some" is an edit of a determiner, and must meet the conditions on those.
    forces = (
        edit for edit in force_edits(left.analysis) if meaning(left.analysis.syntax.words[edit.head]) is None
    )
    for edit in (*forces, *_figures(left, right)):
        if Side(left.analysis.after(edit)).said == right.said:
            yield edit


def _figures(left: Side, right: Side) -> Iterator[Edit]:
    if len(left.keys) != len(right.keys):
        return
    partners = dict(zip(left.keys, right.keys, strict=True))
    exact = {edit.head for edit in other_figures(right.analysis)}
    for edit in other_figures(left.analysis):
        if (other := partners.get(edit.head)) in exact:
            old, new = left.keys[edit.head], right.keys[other]
            if not _may_be_rounded(*sorted((old, new), key=lambda text: len(text.rstrip("0,.")))):
                yield replace(edit, words=((edit.head, Word(new, lemma=new)),))


def _may_be_rounded(short: str, long: str) -> bool:
    """*300* may stand for *312*, and *2.5* for *2.50*."""
    whole, _, decimals = short.replace(",", "").partition(".")
    unit = 10.0 ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0")))
    return abs(float(short.replace(",", "")) - float(long.replace(",", ""))) < unit
