"""How many pairs held-out text gives, and a blind sample of them for judging.

python -m benchmarks.pair_yield CORPORA [--recipe NAME] [--sample FOLDER --source real|pmb --size N --seed N]
"""

import argparse
import csv
import json
from pathlib import Path
from random import Random

import monogen
from monogen.ccg import RawText
from monogen.pairs import Pair
from monogen.readers.stream import parse
from training.corpus import Corpus, is_held_out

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
    used = len({pair.source.id.partition("#")[0] for pair in pairs})
    holding = sum(pair.source.text in (pair.premise, pair.hypothesis) for pair in pairs)
    print(
        f"{name}: {len(sentences):,} sentences, {used / len(sentences):.1%} used, "
        f"{len(pairs) / len(sentences):.2f} pairs each, {holding / max(len(pairs), 1):.1%} hold their source"
    )


def write_sample(pairs: list[Pair], corpora: Path, folder: Path, size: int, rng: Random) -> None:
    """Sheets without labels for the readers, and key.json with what each row is."""
    either_way = {frozenset((pair.premise, pair.hypothesis)): pair for pair in rng.sample(pairs, len(pairs))}
    rows = [{**pair.to_dict(), "set": "monogen"} for pair in rng.sample(list(either_way.values()), size)]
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


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path)
    arguments.add_argument("--recipe", default="default")
    arguments.add_argument("--source", choices=["real", "pmb"], default="real")
    arguments.add_argument("--sample", type=Path, help="a new folder for the sheets")
    arguments.add_argument("--size", type=int, default=400)
    arguments.add_argument("--seed", type=int, default=0)
    options = arguments.parse_args()
    if options.source == "pmb":
        domains = {"pmb": list(Corpus(options.corpora).held_out_lines("pmb-2.1.0.txt"))}
    else:
        domains = held_out_statements(options.corpora)
    everything: list[Pair] = []
    for name, sentences in domains.items():
        pairs = list(monogen.generate(sentences, recipe=options.recipe))
        report(name, sentences, pairs)
        everything += pairs
    if len(domains) > 1:
        together = [text for sentences in domains.values() for text in sentences]
        everything = list(monogen.generate(together, recipe=options.recipe))
        report("all, in one run", together, everything)
    if options.sample:
        write_sample(everything, options.corpora, options.sample, options.size, Random(options.seed))


if __name__ == "__main__":
    main()
