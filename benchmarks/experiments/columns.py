"""The test sets of the results table, and its columns."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from monogen.models.scoring.sets import labelled_pairs
from monogen.pairs import LabelledPair, read_pairs, sample
from monogen.pairs.keys import normalise

FILES = {
    "help": "help-test",
    "glue": "glue-diagnostic.tsv",
    "fracas": "fracas.xml",
    "sick": "sick-test.txt",
    "med": "med-dev.tsv",
    "mnli": "mnli-matched.tsv",
    "negation-snli": "negation-snli.tsv",
    "negation-rte": "negation-rte.tsv",
    "conjnli": "conjnli-dev.tsv",
    "hans": "hans-dev.tsv",
    "fever": "fever-symmetric-dev.tsv",
    "fool-me-twice": "fool-me-twice-dev.tsv",
    "bump": "bump-dev.tsv",
}
PHENOMENA = ("upward", "downward", "nonmonotone", "conjunction", "disjunction")


class Column(NamedTuple):
    name: str
    sets: tuple[str, ...]
    phenomenon: str | None = None
    metric: str = "accuracy"
    is_mean: bool = False  # of its sets' scores, and not one score of all their pairs


def _by_phenomenon(name: str, phenomena: Sequence[str], metric: str = "accuracy") -> list[Column]:
    return [Column(phenomenon or "all", (name,), phenomenon, metric) for phenomenon in (None, *phenomena)]


TABLES = {
    "MED (accuracy)": _by_phenomenon("med", PHENOMENA[:3]),
    "GLUE diagnostics (Matthews correlation)": _by_phenomenon("glue", PHENOMENA, "mcc"),
    "Natural sentences (accuracy)": [
        Column("negated SNLI", ("negation-snli",)),
        Column("negated RTE", ("negation-rte",)),
        Column("ConjNLI", ("conjnli",)),
        Column("SICK test", ("sick",)),
        Column("mean of the four", ("negation-snli", "negation-rte", "conjnli", "sick"), is_mean=True),
        Column("MultiNLI matched", ("mnli",)),
    ],
    "Claims checked against a text (AUC)": [
        Column("symmetric FEVER", ("fever",), metric="auc", is_mean=True),
        Column("Fool Me Twice", ("fool-me-twice",), metric="auc", is_mean=True),
        Column("BUMP", ("bump",), metric="auc", is_mean=True),
        Column("mean of the three", ("fever", "fool-me-twice", "bump"), metric="auc", is_mean=True),
    ],
    "Other public sets (accuracy)": [
        Column("HANS", ("hans",)),
        Column("disjunction in MED and GLUE", ("med", "glue"), "disjunction"),
        Column("FraCaS section 1", ("fracas",)),
    ],
    "Our test split (accuracy)": _by_phenomenon("ours", PHENOMENA),
    "HELP's test sets (accuracy)": _by_phenomenon("help", [p for p in PHENOMENA if p != "nonmonotone"]),
}


def public_sets(folder: Path, size: int) -> dict[str, list[LabelledPair]]:
    """SICK and MultiNLI, the large ones, are cut to a fixed sample of `size`."""
    sets = {name: labelled_pairs(folder / file, "all", fields=True) for name, file in FILES.items()}
    sets["glue"] = [pair for pair in sets["glue"] if set(pair.phenomena) & set(PHENOMENA)]
    sets["fracas"] = [pair for pair in sets["fracas"] if pair.fields["section"] == "1"]
    return sets | {name: sample(sets[name], size, 0) for name in ("sick", "mnli")}


def without_test_sentences(pairs: Sequence[LabelledPair], folder: Path) -> list[LabelledPair]:
    """What ``generate --exclude`` does for our data, done to anybody's."""
    tests = (pair for file in FILES.values() for pair in read_pairs(folder / file))
    taken = {normalise(text) for pair in tests for text in (*pair.premises, pair.hypothesis)}
    return [pair for pair in pairs if taken.isdisjoint(map(normalise, (pair.premise, pair.hypothesis)))]
