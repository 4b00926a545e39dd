"""Edits that make a phrase more general or more specific, in a sentence and in its twins."""

from monogen.rewrite.kinds import EditKind, Skip, TwinKind
from monogen.rewrite.records import Edit, Group, Options, Outcome
from monogen.rewrite.rewriter import Rewriter
from monogen.rewrite.screening import is_declarative

__all__ = [
    "Edit",
    "EditKind",
    "Group",
    "Options",
    "Outcome",
    "Rewriter",
    "Skip",
    "TwinKind",
    "is_declarative",
]
