"""How often `monogen label` agrees with people: python benchmarks/label_accuracy.py CORPORA [SET ...]"""

import argparse
import time
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from monogen.checker import label, label_pairs
from monogen.pairs import LabelledPair, read_pairs
from monogen.pairs.keys import normalise
from monogen.parallel import use_one_thread


def is_held_out(pair: LabelledPair) -> bool:
    """A third of MED's pairs, each with its swap, on which the checker was not developed."""
    sentences = ("".join(filter(str.isalnum, normalise(text))) for text in (pair.premise, pair.hypothesis))
    return zlib.crc32(" ".join(sorted(sentences)).encode()) % 3 == 0


SETS: dict[str, tuple[str, Callable[[LabelledPair], bool]]] = {
    "med-tuning": ("med-dev.tsv", lambda pair: not is_held_out(pair)),
    "med-held-out": ("med-dev.tsv", is_held_out),
    "med": ("med-dev.tsv", lambda pair: True),
    "fracas-1": ("fracas.xml", lambda pair: pair.fields["section"] == "1" and len(pair.premises) == 1),
    "sick-train": ("sick-train.txt", lambda pair: True),
    "sick-test": ("sick-test.txt", lambda pair: True),
}


def score(name: str, corpora: Path, *, show_errors: bool, timed: bool) -> None:
    file, belongs = SETS[name]
    pairs = [pair for pair in read_pairs(corpora / "nli" / file) if pair.label and belongs(pair)]
    started = time.process_time()
    verdicts = list(label_pairs((pair.premise, pair.hypothesis) for pair in pairs))
    seconds = time.process_time() - started
    answers: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for pair, verdict in zip(pairs, verdicts, strict=True):
        agrees = (verdict.guess == "entailment") == (pair.label == "entailment")
        answers[verdict.prediction] += 1
        right[verdict.prediction] += agrees
        if show_errors and not agrees:
            print(f"[{pair.label}] {pair.premise} / {pair.hypothesis}\n  {verdict}")
    print(
        f"{name}: {len(pairs)} pairs; guess {right.total() / len(pairs):.1%} right; "
        f"proved {answers['entailment']}, {right['entailment'] / max(answers['entailment'], 1):.1%} right; "
        f"neutral {answers['neutral']}, {right['neutral'] / max(answers['neutral'], 1):.1%} not entailments; "
        f"unknown {answers['unknown'] / len(pairs):.1%}"
        + f"; {len(pairs) / seconds:.0f} pairs a CPU second"
        * timed
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("sets", nargs="*", metavar="SET", default=list(SETS), help=", ".join(SETS))
    parser.add_argument("--errors", action="store_true", help="print each pair whose guess is wrong")
    options = parser.parse_args()
    use_one_thread()
    label("Some dogs barked.", "Some animals barked.")  # loads the parser and WordNet
    for name in options.sets:
        # Later sets would gain from the caches that the first has filled.
        score(name, options.corpora, show_errors=options.errors, timed=name == options.sets[0])


if __name__ == "__main__":
    main()
