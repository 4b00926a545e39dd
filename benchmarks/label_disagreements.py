"""How a set's labels fare with `monogen label`: python benchmarks/label_disagreements.py PAIRS

On the output of `monogen generate`, what is not confirmed is what `--verify` would drop.
"""

import argparse
import random
from collections import defaultdict

from monogen.audit.disagreements import disputes
from monogen.checker import Verdict, label_pairs
from monogen.pairs import LabelledPair, is_three_way, read_pairs
from monogen.system.parallel import use_one_thread

OUTCOMES = ("confirmed", "contradicted", "unknown")


def outcome(pair: LabelledPair, prediction: str, *, three_way: bool) -> str:
    if prediction == "unknown":
        return prediction
    return "contradicted" if disputes(prediction, pair.label, three_way=three_way) else "confirmed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs")
    parser.add_argument(
        "--show", choices=OUTCOMES, action="append", default=[], help="print a sample of these"
    )
    parser.add_argument("--sample", type=int, default=50)
    options = parser.parse_args()
    use_one_thread()
    pairs = [pair for pair in read_pairs(options.pairs) if pair.label]
    found: defaultdict[str, list[tuple[LabelledPair, Verdict]]] = defaultdict(list)
    guessed, three_way = 0, is_three_way(pair.label for pair in pairs)
    for pair, verdict in zip(
        pairs, label_pairs((pair.premise, pair.hypothesis) for pair in pairs), strict=True
    ):
        found[outcome(pair, verdict.prediction, three_way=three_way)].append((pair, verdict))
        guessed += outcome(pair, verdict.guess, three_way=False) == "confirmed"
    for name in options.show:
        for pair, verdict in random.Random(0).sample(found[name], min(options.sample, len(found[name]))):
            print(f"[{pair.label}] {pair.premise} / {pair.hypothesis}\n  {verdict}")
    for name in OUTCOMES:
        print(f"{name}: {len(found[name]):,} of {len(pairs):,} ({len(found[name]) / len(pairs):.2%})")
    print(f"the guess agrees with {guessed / len(pairs):.2%}")


if __name__ == "__main__":
    main()
