"""Proposes edits and twins, and keeps those to which natural logic has no objection."""

from monogen.natlog import EditKind
from monogen.rewrite.records import EDIT_KINDS, Candidate, Group, Options, Outcome, TwinKind
from monogen.rewrite.rewriter import Rewriter

__all__ = ["EDIT_KINDS", "Candidate", "EditKind", "Group", "Options", "Outcome", "Rewriter", "TwinKind"]
