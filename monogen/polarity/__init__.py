"""Marks each word and phrase upward, downward, non-monotone or unknown."""

from monogen.polarity.calculator import polarize
from monogen.polarity.examples import check_examples
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark, Polarity, Step
from monogen.polarity.operators import Operator, Operators, load_operators, operator_names, parse_operators
from monogen.polarity.relations import Relation
from monogen.polarity.signatures import Signature

__all__ = [
    "Mark",
    "MarkedSentence",
    "Operator",
    "Operators",
    "Polarity",
    "Relation",
    "Signature",
    "Step",
    "check_examples",
    "load_operators",
    "operator_names",
    "parse_operators",
    "polarize",
]
