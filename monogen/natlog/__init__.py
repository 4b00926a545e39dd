"""Natural logic: edits, the conditions under which one is valid, and proofs. The only judge of validity."""

from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions.registry import Objection
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.judging import conclusion, judge, objection_to
from monogen.natlog.proofs import Link, proof

__all__ = [
    "Analysis",
    "Edit",
    "EditKind",
    "Link",
    "Objection",
    "conclusion",
    "judge",
    "objection_to",
    "proof",
]
