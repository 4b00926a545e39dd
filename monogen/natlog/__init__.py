"""Natural logic: edits, the conditions under which one is valid, and proofs. The only judge of validity."""

from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions import Objection
from monogen.natlog.edits import Edit, EditKind
from monogen.natlog.proofs import Link, conclusion, proof
from monogen.natlog.ruling import judge

__all__ = ["Analysis", "Edit", "EditKind", "Link", "Objection", "conclusion", "judge", "proof"]
