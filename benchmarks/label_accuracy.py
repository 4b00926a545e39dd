"""How often `monogen label` agrees with people: python benchmarks/label_accuracy.py CORPORA [SET ...]"""

import argparse
import time
import zlib
from collections import Counter
from collections.abc import Callable
from itertools import starmap
from pathlib import Path

import monogen
from monogen.checker import label_pairs
from monogen.pairs import LabelledPair, is_three_way, read_pairs
from monogen.pairs.keys import normalise
from monogen.system.parallel import use_one_thread


def is_held_out(pair: LabelledPair) -> bool:
    """A third of MED's pairs, each with its swap, on which the checker was not developed."""
    sentences = ("".join(filter(str.isalnum, normalise(text))) for text in (pair.premise, pair.hypothesis))
    return zlib.crc32(" ".join(sorted(sentences)).encode()) % 3 == 0


SETS: dict[str, tuple[str, Callable[[LabelledPair], bool]]] = {
    "sick-test": ("sick-test.txt", lambda pair: True),
    "sick-train": ("sick-train.txt", lambda pair: True),
    "fracas-1": ("fracas.xml", lambda pair: pair.fields["section"] == "1"),
    "med-tuning": ("med-dev.tsv", lambda pair: not is_held_out(pair)),
    "med-held-out": ("med-dev.tsv", is_held_out),
    "breaking": ("breaking-dev.tsv", lambda pair: True),
    "negation": ("negation-snli.tsv", lambda pair: True),
    "conjnli": ("conjnli-dev.tsv", lambda pair: True),
    "wikisplit": ("wikisplit-dev.tsv", lambda pair: True),
    "hans": ("hans-dev.tsv", lambda pair: True),
}
# Errors were read on the odd-numbered rows of these alone.
HALVES = {
    f"{name}-{half}": (name, slice(first, None, 2))
    for name in ("wikisplit", "hans")
    for first, half in enumerate(("odd", "even"))
}
DEVELOPMENT = ("sick-train", "med-tuning", "wikisplit-odd", "hans-odd")
PROVED = ("entailment", "contradiction")


def pairs_of(name: str, corpora: Path) -> list[LabelledPair]:
    name, rows = HALVES.get(name, (name, slice(None)))
    file, belongs = SETS[name]
    return [pair for pair in read_pairs(corpora / "nli" / file) if pair.label and belongs(pair)][rows]


def score(name: str, pairs: list[LabelledPair], *, show_errors: bool) -> None:
    """In a set with two labels, a contradiction is right where the label is not entailment."""
    three_way = is_three_way(pair.label for pair in pairs)
    counts: Counter[str] = Counter()
    for pair, verdict in zip(pairs, label_pairs((p.premise, p.hypothesis) for p in pairs), strict=True):
        answer = verdict.prediction if verdict.prediction in PROVED else "neutral"
        guessed = (verdict.guess == "entailment") == (pair.label == "entailment")
        is_right = (
            answer == pair.label if three_way else (answer == "entailment") == (pair.label == "entailment")
        )
        counts.update(
            right=is_right,
            guessed=guessed,
            proved=answer in PROVED,
            proved_right=answer in PROVED and is_right,
            entailed=pair.label == "entailment",
            found=pair.label == answer == "entailment",
            false=pair.label != answer == "entailment",
            unknown=verdict.prediction == "unknown",
        )
        if show_errors and not (is_right if three_way else guessed and (is_right or answer not in PROVED)):
            print(f"[{pair.label}] {pair.premise} / {pair.hypothesis}\n  {verdict}")
    print(
        f"{name}: {len(pairs)} pairs; prediction {counts['right'] / len(pairs):.1%} right; "
        f"guess {counts['guessed'] / len(pairs):.1%} right; proved {counts['proved'] / len(pairs):.1%} "
        f"({counts['proved']}), {counts['proved_right'] / max(counts['proved'], 1):.1%} right; "
        f"unknown {counts['unknown'] / len(pairs):.1%}; entailment proved of {counts['found']} "
        f"of {counts['entailed']} entailments "
        f"and {counts['false']} of {len(pairs) - counts['entailed']} others"
    )


def speed(pairs: list[LabelledPair], *, in_a_loop: bool) -> None:
    """Run it once a process: a second run would gain from the caches that the first has filled."""
    texts = [(pair.premise, pair.hypothesis) for pair in pairs]
    started = time.process_time()
    for _ in starmap(monogen.label, texts) if in_a_loop else label_pairs(texts):
        pass
    print(f"{len(pairs) / (time.process_time() - started):.0f} pairs a CPU second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument(
        "sets", nargs="*", metavar="SET", default=list(SETS), help=", ".join([*SETS, *HALVES])
    )
    parser.add_argument(
        "--errors", action="store_true", help="print the wrong answers of the development sets"
    )
    parser.add_argument("--time", choices=("batch", "loop"), help="only time the first set")
    options = parser.parse_args()
    use_one_thread()
    monogen.label("Some dogs barked.", "Some animals barked.")  # loads the parser and WordNet
    if options.time:
        speed(pairs_of(options.sets[0], options.corpora), in_a_loop=options.time == "loop")
        return
    for name in options.sets:
        score(name, pairs_of(name, options.corpora), show_errors=options.errors and name in DEVELOPMENT)


if __name__ == "__main__":
    main()
