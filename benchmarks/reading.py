"""The attentive reader beside the most-frequent-entity baseline, on cloze items made from Wikipedia.

python -m benchmarks.reading CORPORA FOLDER [--epochs N] [--seed N]

Every fifth article of real/wikitext.txt is for testing. FOLDER gets the text, the items and the model.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

TEST_EVERY = 5


def articles(corpora: Path) -> list[str]:
    """As ordinary text, less the sentences in which WikiText has hidden a rare word."""
    text = (corpora / "real/wikitext.txt").read_text("utf-8")
    text = re.sub(r" @(.)@ ", r"\1", text)
    found = []
    for article in re.split(r"(?m)^ = [^=].* = $", text)[1:]:
        paragraphs = (line.strip() for line in article.splitlines() if not line.strip().startswith("="))
        kept = (" ".join(s for s in re.split(r"(?<= \.) ", each) if "<unk>" not in s) for each in paragraphs)
        found.append(re.sub(r" ([,.;:)]|'s\b)|(\() ", r"\1\2", "\n\n".join(filter(None, kept))))
    return found


def run(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "monogen", *map(str, arguments)], check=True)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--epochs", type=int, default=30)
    arguments.add_argument("--seed", type=int, default=0)
    options = arguments.parse_args()
    folder, texts = options.folder, articles(options.corpora)
    folder.mkdir(parents=True, exist_ok=True)
    for split in ("train", "test"):
        own = (text for number, text in enumerate(texts) if (number % TEST_EVERY == 0) == (split == "test"))
        (folder / f"{split}.txt").write_text("\n\n".join(own) + "\n", "utf-8")
        run("claims", folder / f"{split}.txt", "--context", 3, "-o", folder / f"{split}-claims.jsonl")
        run("export", folder / f"{split}-claims.jsonl", "--to", "cloze", "-o", folder / f"{split}.jsonl")
    settings = ("--model", "attentive", "--epochs", options.epochs, "--batch", 64, "--seed", options.seed)
    run("train", folder / "train.jsonl", *settings, "-o", folder / "reader", "--overwrite")
    run("evaluate", folder / "test.jsonl", "--model", folder / "reader")


if __name__ == "__main__":
    main()
