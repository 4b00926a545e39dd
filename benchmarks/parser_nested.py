"""The model checker's sentences as plain text, against the marks that its models give the drawn reading.

python -m benchmarks.parser_nested --depth 3
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from monogen.polarity import polarize
from monogen.readers.stream import parse
from tests.model_checker.run import true_marks

ATTACHES = re.compile(
    r"\b(and|or|nor|near|behind|beside|under|with|without|(?!exactly|hardly|rarely)\w+ly)\b", re.I
)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--sentences", type=int, default=1000)
    options.add_argument("--depth", type=int, default=3)
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--drawn", type=Path, help="what `python -m tests.model_checker --text` printed")
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    options.add_argument("--show", action="store_true", help="print each sentence with a fault")
    arguments = options.parse_args()
    if arguments.drawn:
        drawn = [json.loads(line) for line in arguments.drawn.read_text(encoding="utf-8").splitlines()]
    else:
        numbers = range(1, arguments.sentences + 1)
        drawn = [true_marks(number, seed=arguments.seed, max_depth=arguments.depth) for number in numbers]
    groups: dict[str, list[dict]] = {"all": drawn, "with one reading": list(filter(has_one_reading, drawn))}
    for name, group in groups.items():
        print(f"{name}: {score(group, arguments.model, show=arguments.show)}")


def has_one_reading(truth: dict) -> bool:
    """No prepositional phrase, adverb or coordination, any of which can attach in more than one place."""
    return not ATTACHES.search(truth["text"])


def score(drawn: list[dict], model: str | None, *, show: bool) -> str:
    counts: Counter[str] = Counter()
    for truth, sentence in zip(drawn, parse((each["text"] for each in drawn), model=model), strict=True):
        marked, faults = polarize(sentence), []
        for word in truth["words"]:
            if word["pos"].startswith(("NN", "VB")):
                mark = next(
                    m for t, m in zip(marked.tokens, marked.marks, strict=True) if t.end >= word["end"]
                )
                outcome = "right" if mark.polarity == word["polarity"] else "wrong"
                counts[outcome := "unknown" if mark.polarity == "unknown" else outcome] += 1
                if outcome != "right":
                    faults.append(f"{outcome}:{word['text']}:{word['polarity']}")
        if faults and show:
            print(marked, *faults)
    shares = ", ".join(
        f"{counts[kind] / counts.total():.2%} {kind}" for kind in ("right", "unknown", "wrong")
    )
    return f"{counts.total():,} nouns and verbs in {len(drawn):,} sentences: {shares}"


if __name__ == "__main__":
    main()
