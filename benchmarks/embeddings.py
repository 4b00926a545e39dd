"""Tunes an embedding model on exported triplets, and scores it before and after.

    python -m benchmarks.embeddings PAIRS CORPORA [--triplets 4000] [--develop]

Generate PAIRS with --exclude for nli/negation-snli.tsv and both SICK files. Choose settings with --develop,
which scores on the validation split and SICK's training set, and leaves negation-snli.tsv alone.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from datasets import Dataset, load_dataset
from scipy.stats import spearmanr
from sentence_transformers import SentenceTransformer, SentenceTransformerTrainer
from sentence_transformers import SentenceTransformerTrainingArguments as Arguments
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from sklearn.metrics import roc_auc_score

from monogen.export import export
from monogen.pairs import CONTRADICTION, ENTAILMENT, LabelledPair, read_pairs

HELD_OUT = 1000


def similarities(model: SentenceTransformer, first: list[str], second: list[str]) -> list[float]:
    return model.similarity_pairwise(model.encode(first), model.encode(second)).tolist()


def of_pairs(model: SentenceTransformer, pairs: list[LabelledPair]) -> list[float]:
    return similarities(model, [pair.premise for pair in pairs], [pair.hypothesis for pair in pairs])


def scores(
    model: SentenceTransformer, triplets: Dataset, negated: list[LabelledPair], sick: list[LabelledPair]
) -> dict[str, float]:
    near, far = (
        similarities(model, list(triplets["anchor"]), list(triplets[name]))
        for name in ("positive", "negative")
    )
    found = {
        f"held-out triplets, positive nearer ({len(near):,})": sum(map(float.__gt__, near, far)) / len(near)
    }
    if negated:
        scored = [
            (pair.label, cosine) for pair, cosine in zip(negated, of_pairs(model, negated), strict=True)
        ]
        for name, rows in (
            ("the rest", scored),
            ("contradiction", [row for row in scored if row[0] in (ENTAILMENT, CONTRADICTION)]),
        ):
            area = roc_auc_score([label == ENTAILMENT for label, _ in rows], [cosine for _, cosine in rows])
            found[f"negated SNLI, AUC of entailment against {name} ({len(rows):,})"] = area
    relatedness = [float(pair.fields["relatedness_score"]) for pair in sick]
    return found | {
        f"SICK relatedness, Spearman ({len(sick):,})": spearmanr(relatedness, of_pairs(model, sick))[0]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--triplets", type=int, default=4000)
    parser.add_argument("--learning-rate", type=float, default=2e-5)
    parser.add_argument("--bf16", action="store_true", help="train in bfloat16, where the hardware has it")
    parser.add_argument("--develop", action="store_true")
    chosen = parser.parse_args()
    nli = chosen.corpora / "nli"
    sick = list(read_pairs(nli / ("sick-train.txt" if chosen.develop else "sick-test.txt")))
    negated = [] if chosen.develop else list(read_pairs(nli / "negation-snli.tsv"))
    with tempfile.TemporaryDirectory() as scratch:
        export(chosen.pairs, to="triplets", out=f"{scratch}/triplets/")
        splits = load_dataset(f"{scratch}/triplets", cache_dir=scratch).shuffle(seed=0)
        train, held_out = splits["train"], splits["validation" if chosen.develop else "test"]
        train, held_out = (
            train.take(min(len(train), chosen.triplets)),
            held_out.take(min(len(held_out), HELD_OUT)),
        )
        model = SentenceTransformer(chosen.model)
        before = scores(model, held_out, negated, sick)
        arguments = Arguments(
            scratch,
            num_train_epochs=1,
            per_device_train_batch_size=32,
            learning_rate=chosen.learning_rate,
            bf16=chosen.bf16,
            use_cpu=model.device.type == "cpu",
            save_strategy="no",
            disable_tqdm=not sys.stderr.isatty(),
        )
        SentenceTransformerTrainer(model, arguments, train, loss=MultipleNegativesRankingLoss(model)).train()
        after = scores(model, held_out, negated, sick)
    print(f"| {len(train):,} triplets | before | after |\n|---|--:|--:|")
    for name in before:
        print(f"| {name} | {100 * before[name]:.1f} | {100 * after[name]:.1f} |")


if __name__ == "__main__":
    main()
