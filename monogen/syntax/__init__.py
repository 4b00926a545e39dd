"""Heads, roles, clauses and modifiers, read from a derivation once, for every later stage."""

from monogen.syntax.roles import NOWHERE, Coordination, Role, Span
from monogen.syntax.structure import Syntax

__all__ = ["NOWHERE", "Coordination", "Role", "Span", "Syntax"]
