"""Claims: the short sentences that the clauses of a long one assert, or leave open."""

from collections.abc import Iterator
from itertools import chain

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit
from monogen.natlog.edits.claims.asides import asides
from monogen.natlog.edits.claims.clauses import clauses, is_answered_later


def claim_edits(analysis: Analysis) -> Iterator[Edit]:
    """Each turns the whole sentence into one claim."""
    if analysis.syntax.is_statement:
        edits = chain(clauses(analysis), asides(analysis))
        yield from (edit for edit in edits if not is_answered_later(analysis, edit))
