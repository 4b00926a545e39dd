"""How many words get an arrow, and how many arrows are right.

python -m benchmarks.arrows CORPORA [--sample FOLDER] [--seed N]
python -m benchmarks.arrows --judged FOLDER

The first counts the unknown words of held-out real text, and scores data/textbook_arrows.txt. That file is a
sealed test: change nothing because of one of its sentences. With --sample it also writes sheets of marked
nouns, verbs, adjectives and adverbs, without their arrows. A reader follows data/arrows_brief.txt, and
writes answers1.tsv and so on beside them. The second scores those.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

import monogen
from benchmarks.pair_yield import ROWS_A_READER, held_out_statements
from monogen.natlog import Analysis
from monogen.polarity import MarkedSentence, Polarity
from monogen.polarity.marked import is_word

DATA = Path(__file__).with_name("data")
SAMPLED = 400
ARROW = re.compile(r"(?<=\w)([↑↓=])")
ANSWERS = {"up": Polarity.UP, "down": Polarity.DOWN, "neither": Polarity.NONMONOTONE}


def unknown_share(sentences: list[MarkedSentence]) -> float:
    marks = [
        mark
        for each in sentences
        for token, mark in zip(each.tokens, each.marks, strict=True)
        if is_word(token)
    ]
    return sum(mark.polarity is Polarity.UNKNOWN for mark in marks) / len(marks)


def textbook() -> Counter[str]:
    counts = Counter[str]()
    for line in (DATA / "textbook_arrows.txt").read_text("utf-8").splitlines()[1:]:
        pieces = ARROW.split(line)
        marked = monogen.polarize("".join(pieces[::2]))
        for end, arrow in zip(accumulate(map(len, pieces[::2])), pieces[1::2], strict=False):
            place = next(index for index, token in enumerate(marked.tokens) if token.end >= end)
            ours = marked.marks[place].polarity
            counts[
                "unknown" if ours is Polarity.UNKNOWN else "right" if ours.arrow == arrow else "wrong"
            ] += 1
    return counts


def arrows(marked: MarkedSentence) -> Iterator[dict[str, str]]:
    analysis, text = Analysis(marked), marked.text
    for index, (token, mark) in enumerate(zip(marked.tokens, marked.marks, strict=True)):
        is_operator = marked.operator_names[index] and not analysis.syntax.is_verb(index)
        if analysis.words.classes[index] and not is_operator and mark.polarity is not Polarity.UNKNOWN:
            yield {"text": f"{text[: token.start]}[[{token.text}]]{text[token.end :]}", "mark": mark.polarity}


def write_sample(rows: list[dict[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "key.json").write_text(json.dumps(rows), "utf-8")
    lines = [f"{number}\t{row['text']}\n" for number, row in enumerate(rows, 1)]
    for sheet, first in enumerate(range(0, len(rows), ROWS_A_READER), 1):
        (folder / f"sheet{sheet}.tsv").write_text("".join(lines[first : first + ROWS_A_READER]), "utf-8")


def judged(folder: Path) -> Counter[str]:
    rows, counts = json.loads((folder / "key.json").read_text("utf-8")), Counter[str]()
    for path in folder.glob("answers*.tsv"):
        for number, answer, *_ in (line.split("\t") for line in path.read_text("utf-8").splitlines()):
            is_right = ANSWERS[answer] == rows[int(number) - 1]["mark"]
            counts["right" if is_right else "disputed" if answer == "neither" else "wrong"] += 1
    return counts


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {n} ({n / counts.total():.1%})" for name, n in counts.most_common())


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path, nargs="?")
    arguments.add_argument("--sample", type=Path)
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--judged", type=Path)
    options = arguments.parse_args()
    if options.judged:
        print(shares(judged(options.judged)))
        return
    domains = {name: monogen.polarize(texts) for name, texts in held_out_statements(options.corpora).items()}
    domains["all"] = [each for marked in domains.values() for each in marked]
    for name, marked in domains.items():
        print(f"{name}: {len(marked):,} sentences, {unknown_share(marked):.1%} of words unknown")
    print(f"textbook: {shares(textbook())}")
    if options.sample:
        rows = [row for each in domains["all"] for row in arrows(each)]
        write_sample(Random(options.seed).sample(rows, SAMPLED), options.sample)


if __name__ == "__main__":
    main()
