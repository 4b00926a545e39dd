"""``make score``: fits resources/dataset/score.tsv to the judgements, and says how well it ranks.

python -m training.score CORPORA [--add FOLDER]...

A FOLDER holds a judged sample, as `benchmarks.pair_yield --source training` writes it.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.judged_pairs import judged
from monogen.dataset.score import features
from monogen.system.parallel import batched, ordered_map
from training.corpus import Corpus
from training.score import judgements
from training.score.judgements import Judgement
from training.score.steps import candidates

TABLE = Path(__file__).parents[2] / "resources" / "dataset" / "score.tsv"
FEWEST_SOURCES = 6  # a feature of fewer is left out
STRENGTH = 0.03  # the inverse of the penalty on weights
LEAST_WEIGHT = 0.005


def described(rows: list[Judgement]) -> list[tuple[Judgement, Counter[str]]]:
    found = zip(rows, candidates(rows), strict=True)
    return [(row, Counter(features(pair, row.source))) for row, pair in found if pair]


def fit(rows: list[tuple[Judgement, Counter[str]]]) -> dict[str, float]:
    sources = Counter(name for name, _ in {(name, row.source) for row, names in rows for name in names})
    table = DictVectorizer()
    x = table.fit_transform(
        {k: n for k, n in names.items() if sources[k] >= FEWEST_SOURCES} for _, names in rows
    )
    x.indices, x.indptr = x.indices.astype(np.int32), x.indptr.astype(np.int32)
    y, model = np.array([row.is_usable for row, _ in rows]), LogisticRegression(C=STRENGTH, max_iter=500)
    groups = [row.source for row, _ in rows]
    chances = cross_val_predict(model, x, y, groups=groups, cv=GroupKFold(5), method="predict_proba")[:, 1]
    print(f"{len(y):,} judgements, {y.mean():.1%} usable")
    print(f"on unseen sources, AUC {roc_auc_score(y, chances):.3f}")
    for least in (0.7, 0.75, 0.8, 0.85, 0.9):
        is_kept = chances >= least
        print(f"score {least} or more: {is_kept.mean():.0%} kept, {y[is_kept].mean():.1%} usable")
    model.fit(x, y)
    weights = dict(zip(table.feature_names_, model.coef_[0].tolist(), strict=True))
    weights["any pair"] += model.intercept_[0]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora")
    parser.add_argument("--add", type=Path, action="append", default=[])
    arguments = parser.parse_args()
    for folder in arguments.add:
        ours = (row for row in judged(folder) if row["set"] == "monogen")
        judgements.append(
            Judgement(
                r["source"]["text"], r["premise"], r["hypothesis"], r["usable"], r["phenomenon"] == "claim"
            )
            for r in ours
        )
    batches = batched(judgements.read(Corpus(arguments.corpora)), 200)
    weights = fit([row for rows in ordered_map(described, batches, workers=None) for row in rows])
    lines = [
        f"{weight:.3f}\t{name}\n" for name, weight in sorted(weights.items()) if abs(weight) >= LEAST_WEIGHT
    ]
    TABLE.write_text(
        "# Made by `make score`: a weight in nats, and a feature of monogen/dataset/score.py.\n"
        + "".join(lines),
        "utf-8",
    )


if __name__ == "__main__":
    main()
