"""Labels a pair of sentences by natural logic, with a proof."""

from monogen.checker.checker import Checker, label, label_pairs, verify
from monogen.checker.verdict import Verdict
from monogen.pairs import ProofStep
from monogen.polarity import Relation

__all__ = ["Checker", "ProofStep", "Relation", "Verdict", "label", "label_pairs", "verify"]
