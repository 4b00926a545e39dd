"""False pairs that look sound, and true ones like them: how many are proved, and how many written.

python -m benchmarks.traps [--show] [FILE]...

A file has the columns premise and hypothesis. `label` is the label in question, entailment by default.
`holds` is yes or no; without that column, every row is false.
"""

import argparse
import csv
from pathlib import Path
from random import Random

import monogen
from monogen.pairs.keys import normalise
from monogen.rewrite import Options, Rewriter

_THREE_WAY = Options(is_pooled=True, contradictions=True, equivalents=True, max_pairs=200)
_SEEDS = range(3)  # each draws other twins


def is_written(premise: str, hypothesis: str, label: str) -> bool:
    """Whether a recipe could write the pair with this label, from either sentence."""
    for source in map(monogen.polarize, (premise, hypothesis)):
        pairs = Rewriter().edits_at(source, 0, len(source.tokens))
        pairs += [pair.swapped() for pair in pairs]
        for seed in _SEEDS:
            groups = Rewriter(_THREE_WAY).rewrite(source, Random(seed)).groups
            pairs += [pair for group in groups for pair in group.edits]
        wanted = normalise(premise), normalise(hypothesis), label
        if any((normalise(pair.text), normalise(pair.result), pair.label) == wanted for pair in pairs):
            return True
    return False


def report(path: Path, *, show: bool) -> None:
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    rows = list(csv.DictReader(lines, dialect="excel-tab", quoting=csv.QUOTE_NONE))
    for holds, name in (("no", "false"), ("yes", "true")):
        pairs = [
            (row["premise"], row["hypothesis"], row.get("label", "entailment"))
            for row in rows
            if row.get("holds", "no") == holds
        ]
        proved = written = 0
        for premise, hypothesis, label in pairs:
            verdict, could_write = monogen.label(premise, hypothesis), is_written(premise, hypothesis, label)
            is_proved = verdict.prediction == label
            proved, written = proved + is_proved, written + could_write
            if show and (is_proved or could_write) == (holds == "no"):
                steps = "; ".join(f"{step.kind} {step.note}".strip() for step in verdict.proof)
                print(f"  {premise} => {hypothesis}{' (written)' * could_write} [{steps}]")
        if pairs:
            print(f"{path.name}: of {len(pairs)} {name}, {proved} proved and {written} written")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("data/*traps.tsv"))
    )
    parser.add_argument(
        "--show", action="store_true", help="list the false that pass and the true that do not"
    )
    arguments = parser.parse_args()
    for path in arguments.files:
        report(path, show=arguments.show)
