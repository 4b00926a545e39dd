"""Edits that say the same in another shape. Each goes one way, towards the plainer shape."""

from collections.abc import Iterator, Set

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit
from monogen.natlog.edits.paraphrases.arguments import active, dative
from monogen.natlog.edits.paraphrases.duals import de_morgan, negative_object
from monogen.natlog.edits.paraphrases.existentials import existential, with_there
from monogen.natlog.edits.paraphrases.order import reordered
from monogen.natlog.edits.paraphrases.relatives import conjoined, derived, reduced

__all__ = ["active", "dative", "de_morgan", "negative_object", "paraphrases", "with_there"]


def paraphrases(analysis: Analysis, loose: Set[int], misplaced: Set[int], *, to_join: bool) -> Iterator[Edit]:
    """Those that take out or move a word that is `loose`. The `misplaced` ones are wanted elsewhere.

    `to_join` adds those that make a clause on the subject a conjunct of the verb.
    """
    syntax = analysis.syntax
    near = {syntax.governors[index] for index in loose} | {*loose}
    for verb in sorted(index for index in near if index >= 0 and syntax.is_verb(index)):
        for make in (existential, active, reduced, dative, negative_object, de_morgan):
            yield from make(analysis, verb)
    for verb in syntax.subjects if to_join else ():
        yield from conjoined(analysis, verb)
    for head in sorted(loose):
        yield from derived(analysis, head)
    for head in sorted({each for index in misplaced for each in (index, *syntax.above(index))}):
        yield from reordered(analysis, head)
