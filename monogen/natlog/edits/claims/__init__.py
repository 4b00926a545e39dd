"""Claims: the short sentences that the clauses of a long one assert, or leave open."""

from collections.abc import Iterator

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit
from monogen.natlog.edits.claims.asides import asides
from monogen.natlog.edits.claims.clauses import clauses


def claim_edits(analysis: Analysis) -> Iterator[Edit]:
    """Each turns the whole sentence into one claim."""
    if analysis.syntax.is_statement:
        yield from clauses(analysis)
        yield from asides(analysis)
