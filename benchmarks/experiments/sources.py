"""The training data of each row of the results table."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks.experiments import columns as benchmarks
from benchmarks.experiments.template import template_pairs
from monogen.dataset.recipe import Shares, load_recipe
from monogen.models.scoring.sets import labelled_pairs
from monogen.pairs import LabelledPair, sample
from monogen.system.files import write_text

SOURCES = {"gold": "pmb/layers-4.0.0/train.conll", "text": "text/pmb-2.1.0.txt"}
REAL_TEXT = "real/news.txt"
ROW_NAMES = {
    "base": "base model",
    "control": "+ MultiNLI's pairs only (control)",
    "template": "+ template data",
    "help": "+ HELP",
    "gold": "+ ours, gold annotations",
    "text": "+ ours, plain text",
    "mix": "+ ours, the training mix",
    "no-contradictions": "the mix without contradictions",
    "no-chains": "the mix without chains",
    "no-twins": "the mix without twins",
    "no-claims": "the mix without claims",
}

# The keys that each ablation changes in the mix's recipe.
_ABLATIONS: dict[str, dict[str, object]] = {
    "mix": {},
    "no-contradictions": {"contradictions": False},
    "no-chains": {"chains": 1},
    "no-twins": {"twins": (), "quotas": Shares({}, {}, {})},  # only a twin has two flips
    "no-claims": {"claims": 0},
}


@dataclass
class Sources:
    corpora: Path
    out: Path
    recipe: str  # of the mix
    real_text: Sequence[Path]
    sentences: int | None  # drawn from the PMB's text, where not all of it is to be read

    def pairs(self, row: str, count: int, seed: int) -> list[LabelledPair]:
        """`row` is one of ROW_NAMES, or the path of anybody's pairs."""
        nli = self.corpora / "nli"
        if row in ("base", "control"):
            return []
        if row == "template":
            return sample(template_pairs(count, seed), count, seed)
        if row in SOURCES:
            return sample(labelled_pairs(self.dataset(row), "train"), count, seed)
        if row == "help" or row not in ROW_NAMES:
            given = (
                labelled_pairs(nli / "help.jsonl", "all") if row == "help" else labelled_pairs(row, "train")
            )
            return sample(benchmarks.without_test_sentences(given, nli), count, seed)
        recipe = replace(load_recipe(self.recipe), **_ABLATIONS[row])
        write_text(path := self.out / f"{row}.yaml", recipe.to_yaml())
        return sample(labelled_pairs(self.dataset("real", str(path)), "train"), count, seed)

    def dataset(self, source: str, recipe: str = "default") -> Path:
        """Generated on first use. Delete the folder to generate it afresh."""
        inputs = list(self.real_text) if source == "real" else [self.corpora / SOURCES[source]]
        sampled = self.sentences if source == "text" else None
        name = [source, *[Path(recipe).stem] * (recipe != "default"), *[str(sampled)] * bool(sampled)]
        if changeable := [*inputs * (source == "real"), *[Path(recipe)] * Path(recipe).is_file()]:
            name.append(
                blake2b(b"".join(path.read_bytes() for path in changeable), digest_size=4).hexdigest()
            )
        folder = self.out / "-".join(name)
        if not (folder / "train.jsonl").exists():
            if sampled:
                inputs = [self._sample_of(inputs[0], sampled)]
            excluded = [f"--exclude={self.corpora / 'nli' / file}" for file in benchmarks.FILES.values()]
            arguments = ["generate", *map(str, inputs), "-o", str(folder), f"--recipe={recipe}", *excluded]
            if status := subprocess.call([sys.executable, "-m", "monogen", *arguments], stdout=sys.stderr):
                sys.exit(status)
        return folder

    def _sample_of(self, text: Path, count: int) -> Path:
        draw, lines = Random(0).random, text.read_text(encoding="utf-8").splitlines()
        path = self.out / f"{text.stem}-{count}.txt"
        write_text(path, "\n".join(sorted(lines, key=lambda _: draw())[:count]) + "\n")
        return path
