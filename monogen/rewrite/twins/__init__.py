"""Twins: the source sentence's words under other operators, each with a derivation and marks of its own."""

from monogen.rewrite.twins.building import Plan, build_twin
from monogen.rewrite.twins.clause import main_clause
from monogen.rewrite.twins.planning import Planner

__all__ = ["Plan", "Planner", "build_twin", "main_clause"]
