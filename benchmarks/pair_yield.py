"""How many pairs held-out text gives, and a blind sample of them for judging.

python -m benchmarks.pair_yield CORPORA [--recipe NAME]... [--source real|pmb|training] [--sample
    FOLDER --size N]

A sample of the source `training` is for `make score`, and not for a figure.
"""

import argparse
import csv
import json
from collections import Counter
from pathlib import Path
from random import Random

from msgspec.structs import replace

import monogen
from monogen.ccg import RawText
from monogen.dataset.recipe import load_recipe
from monogen.pairs import Pair
from monogen.readers.stream import parse
from training.corpus import Corpus, is_held_out
from training.lexicon.sentences import edited_prose, mixed_prose

CONTROLS_A_HUNDRED = 20
ROWS_A_READER = 240


def held_out_statements(corpora: Path) -> dict[str, list[str]]:
    """The sentences of 6 to 40 words of each domain. Of the web text, only the statements."""
    found = {}
    for domain in ("news", "biomedical", "legal"):
        lines = (corpora / "real" / f"{domain}.txt").read_text("utf-8").splitlines()
        paragraphs = (RawText("", line, True) for line in lines if line.strip() and is_held_out(line))
        found[domain] = [sentence.text for sentence in parse(paragraphs)]
    found["web"] = list(_statements(corpora / "real" / "ewt-dev.conllu"))
    return {name: [text for text in texts if 6 <= len(text.split()) <= 40] for name, texts in found.items()}


def _statements(path: Path):
    """By the gold tree: the root has a subject, and the sentence is no question."""
    for block in path.read_text("utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[:1].isdigit()]
        root = next((row[0] for row in rows if row[7] == "root"), None)
        if any(row[6] == root and row[7].startswith(("nsubj", "csubj", "expl")) for row in rows):
            text = block.partition("# text = ")[2].partition("\n")[0]
            if "?" not in text[-3:]:
                yield text


def report(name: str, sentences: list[str], pairs: list[Pair]) -> None:
    used = len({pair.source.text for pair in pairs})
    holding = sum(pair.source.text in (pair.premise, pair.hypothesis) for pair in pairs)
    print(
        f"{name}: {len(sentences):,} sentences, {used / len(sentences):.1%} used, "
        f"{len(pairs) / len(sentences):.2f} pairs each, {holding / max(len(pairs), 1):.1%} hold their source"
    )


def drawn(pairs: list[Pair], size: int, rng: Random) -> list[Pair]:
    """One of each pair and its swap, and at most two from one source."""
    either_way = {frozenset((pair.premise, pair.hypothesis)): pair for pair in rng.sample(pairs, len(pairs))}
    found, uses = [], Counter()
    for pair in rng.sample(list(either_way.values()), len(either_way)):
        uses[pair.source.text] += 1
        found += [pair] * (uses[pair.source.text] <= 2)
    return found[:size]


def write_sample(rows: list[dict], corpora: Path, folder: Path, rng: Random) -> None:
    """Sheets without labels for the readers, and key.json with what each row is."""
    size = len(rows)
    controls = (corpora / "nli" / "help.jsonl").read_text("utf-8").splitlines()
    rows += [
        {**json.loads(line), "set": "HELP"} for line in rng.sample(controls, size * CONTROLS_A_HUNDRED // 100)
    ]
    rng.shuffle(rows)
    folder.mkdir(parents=True)
    (folder / "key.json").write_text(json.dumps(rows), "utf-8")
    for sheet, first in enumerate(range(0, len(rows), ROWS_A_READER), 1):
        with (folder / f"sheet{sheet}.tsv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(
                file, "excel-tab", quoting=csv.QUOTE_NONE, quotechar=None, lineterminator="\n"
            )
            for number, row in enumerate(rows[first : first + ROWS_A_READER], first + 1):
                writer.writerow([number, row["premise"], row["hypothesis"]])


def training_text(corpus: Corpus, rng: Random) -> dict[str, list[str]]:
    prose = [raw.text for raw in (*edited_prose(corpus), *mixed_prose(corpus))]
    return {"prose": rng.sample(prose, 4000), "everyday": rng.sample(list(corpus.training_lines()), 3000)}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path)
    arguments.add_argument("--recipe", action="append")
    arguments.add_argument("--source", choices=["real", "pmb", "training"], default="real")
    arguments.add_argument("--sample", type=Path, help="a new folder for the sheets")
    arguments.add_argument("--size", type=int, default=400, help="of the sample of each recipe")
    arguments.add_argument("--seed", type=int, default=0)
    options = arguments.parse_args()
    corpus, rng, rows = Corpus(options.corpora), Random(options.seed), []
    if options.source == "pmb":
        domains = {"pmb": list(corpus.held_out_lines("pmb-2.1.0.txt"))}
    else:
        domains = (
            held_out_statements(options.corpora) if options.source == "real" else training_text(corpus, rng)
        )
    for recipe in options.recipe or ["default"]:
        everything: list[Pair] = []
        for name, sentences in domains.items():
            pairs = list(
                monogen.generate(sentences, recipe=replace(load_recipe(recipe), fill=0), workers=None)
            )
            report(f"{recipe}, {name}", sentences, pairs)
            everything += pairs
        if len(domains) > 1:
            report(f"{recipe}, all", [text for texts in domains.values() for text in texts], everything)
        rows += [
            {**pair.to_dict(), "set": "monogen", "recipe": recipe}
            for pair in drawn(everything, options.size, rng)
        ]
    if options.sample:
        write_sample(rows, options.corpora, options.sample, rng)


if __name__ == "__main__":
    main()
