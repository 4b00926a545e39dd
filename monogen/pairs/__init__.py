"""The record of a pair, and reading anybody's pairs."""

from monogen.pairs.folders import pair_files
from monogen.pairs.labelled import LabelledPair, fingerprint, require_nli_labels, sample, without_fields
from monogen.pairs.labels import (
    CONTRADICTION,
    ENTAILMENT,
    NEUTRAL,
    NLI_LABELS,
    NON_ENTAILMENT,
    is_three_way,
    standard_label,
)
from monogen.pairs.reading import Columns, PairSource, read_pairs
from monogen.pairs.record import (
    LABELS,
    PHENOMENA,
    SPLITS,
    Label,
    Pair,
    Phenomenon,
    ProofStep,
    Replacement,
    Source,
    Split,
    pair_id,
)

__all__ = [
    "CONTRADICTION",
    "ENTAILMENT",
    "LABELS",
    "NEUTRAL",
    "NLI_LABELS",
    "NON_ENTAILMENT",
    "PHENOMENA",
    "SPLITS",
    "Columns",
    "Label",
    "LabelledPair",
    "Pair",
    "PairSource",
    "Phenomenon",
    "ProofStep",
    "Replacement",
    "Source",
    "Split",
    "fingerprint",
    "is_three_way",
    "pair_files",
    "pair_id",
    "read_pairs",
    "require_nli_labels",
    "sample",
    "standard_label",
    "without_fields",
]
