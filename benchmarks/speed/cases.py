"""What is timed. Each public method of `Cases` is a case that can be asked for by name."""

import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.inputs import HELP_SENTENCES, Inputs
from benchmarks.speed.measure import Command, Report, Run

DEFAULT_CASES = (
    "startup",
    "trees",
    "text",
    "real",
    "claims",
    "workers",
    "scaling",
    "dataset",
    "zip",
    "pairs",
    "verify",
)
OTHER_CASES = ("zip_dataset",)

PMB_LINES = 75_844
RELEASE_DOCUMENTS = 300_000
SAMPLE = Path(__file__).parents[2] / "data"
TYPED = "No dog that chased a cat barked."

MONOGEN: Command = [Path(sys.executable).with_name("monogen")]
POLARIZE = "for sentence in monogen.read(sys.argv[1]): print(monogen.polarize(sentence))"
GENERATE = "for pair in monogen.generate(monogen.read(sys.argv[1])): print(pair.to_dict())"
LABEL = """
import json
for pair in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    print(monogen.label(pair["premise"], pair["hypothesis"]).prediction)
"""
SPACY = """
import sys, spacy
nlp = spacy.load(sys.argv[2], exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])
for doc in nlp.pipe(line.strip() for line in open(sys.argv[1], encoding="utf-8")):
    print(*(f"{token}/{token.tag_}/{token.dep_}" for token in doc))
"""


def python(code: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-c", f"import sys, monogen\n{code}", *arguments]


def polarize(path: Path, *options: str, workers: int = 1) -> Command:
    return [*MONOGEN, "polarize", path, "--workers", workers, *options]


@dataclass
class Cases:
    inputs: Inputs
    report: Report
    scratch: Path
    ccg2mono: str | None
    spacy_model: str | None

    def startup(self) -> None:
        def quick(name: str, count: int, command: Command) -> float:
            return self.report.time(name, count, command, repeat=5).seconds

        document, pair = SAMPLE / "en/gold/p00/d0001", self.inputs.pairs(1)
        self.report.at_most("`--help`", quick("`--help`", 0, [*MONOGEN, "--help"]), 0.2, "s")
        self.report.at_most(
            "one derivation", quick("`polarize`, a derivation", 1, polarize(document)), 0.5, "s"
        )
        typed = quick("`polarize --text`", 1, [*MONOGEN, "polarize", "--text", TYPED])
        self.report.at_most("one typed sentence", typed, 2, "s")
        quick("`monogen.polarize`, a derivation", 1, python(POLARIZE, document))
        quick("`monogen.polarize`, a string", 1, python("print(monogen.polarize(sys.argv[1]))", TYPED))
        sentences = len(list(SAMPLE.rglob("en.raw")))
        quick("`generate data`", sentences, self._generate(SAMPLE, 1))
        quick("`monogen.generate`, data/", sentences, python(GENERATE, SAMPLE))
        quick("`label`", 1, [*MONOGEN, "label", pair])
        quick("`monogen.label`", 1, python(LABEL, pair))

    def trees(self) -> None:
        count = self.inputs.size(HELP_SENTENCES // 2)
        trees = self.inputs.trees(count)
        self.report.time("`polarize`, AUTO", count, polarize(trees))
        self.report.time("`polarize --format json`, AUTO", count, polarize(trees, "--format", "json"))
        self.report.time("`monogen.polarize`, AUTO", count, python(POLARIZE, trees))
        if self.ccg2mono:
            self._beside_ccg2mono("short", trees, self.ccg2mono)
            self._beside_ccg2mono("long", self.inputs.long_trees(), self.ccg2mono)

    def _beside_ccg2mono(self, length: str, trees: Path, peer: str) -> None:
        ours, theirs = self.inputs.peer_trees(trees, peer)
        ratio = self.report.times_as_fast(
            ours.read_bytes().count(b"\n") // 2,
            (f"`polarize`, the {length} trees that ccg2mono can do", polarize(ours)),
            (f"ccg2mono, the same {length} trees", [*shlex.split(peer), theirs]),
        )
        self.report.at_least(f"{length} trees to polarity, against ccg2mono", ratio, 5, "times")

    def text(self) -> None:
        count = self.inputs.size(20_000)
        text = self.inputs.text(count)
        ours = "`polarize`, text", polarize(text)
        if self.spacy_model:
            command: Command = [sys.executable, "-c", SPACY, text, self.spacy_model]
            peer = "spaCy's tagger and parser, the same text", command
            ratio = self.report.times_as_fast(count, ours, peer)
            self.report.at_least("text to polarity, against spaCy", ratio, 2, "times")
        else:
            self.report.time(ours[0], count, ours[1])
        self.report.time("`monogen.polarize`, text", count, python(POLARIZE, text))

    def real(self) -> None:
        text = self.inputs.real_text()
        count = text.read_bytes().count(b"\n")
        run = self.report.time("`generate`, real text, 2 workers", count, self._generate(text, 2))
        self.report.at_least("real text to a dataset", count / run.seconds, 800, "a second")

    def claims(self) -> None:
        text = self.inputs.real_text()
        count = text.read_bytes().count(b"\n")
        run = self.report.time("`claims`, real text", count, [*MONOGEN, "claims", text, "--workers", 1])
        self.report.at_least("real text to claims, on one core", count / run.seconds, 500, "a second")

    def workers(self) -> None:
        one, two = (self._from_derivations(HELP_SENTENCES, workers) for workers in (1, 2))
        self.report.at_least("two workers, against one", one.seconds / two.seconds, 1.8, "times")

    def scaling(self) -> None:
        small, large = (self._from_derivations(count, 2) for count in (HELP_SENTENCES // 10, HELP_SENTENCES))
        self.report.at_most("time at ten times the input", large.seconds / small.seconds, 11, "times")
        self.report.at_most("memory at ten times the input", large.megabytes, 1000, "MB")

    def dataset(self) -> None:
        annotated = self._from_derivations(HELP_SENTENCES, 2)
        self.report.at_most(f"{HELP_SENTENCES:,} derivations to a dataset", annotated.seconds, 60, "s")
        count = self.inputs.size(PMB_LINES)
        plain = self.report.time(
            "`generate`, text, 2 workers", count, self._generate(self.inputs.text(count), 2)
        )
        self.report.at_most(f"{PMB_LINES:,} lines of text to a dataset", plain.seconds, 150, "s")
        count = self.inputs.size(HELP_SENTENCES // 10)
        self.report.time(
            "`monogen.generate`, derivations", count, python(GENERATE, self.inputs.derivations(count))
        )

    def zip(self) -> None:
        count = self.inputs.size(RELEASE_DOCUMENTS)
        run = self.report.time(
            "`polarize`, zip, 2 workers", count, polarize(self.inputs.release(count), workers=2)
        )
        if run.lines != count:
            raise RuntimeError(f"{run.lines} lines were printed for {count} documents")
        self.report.at_most(f"memory on a zip of {RELEASE_DOCUMENTS:,} documents", run.megabytes, 1000, "MB")

    def zip_dataset(self) -> None:
        count = self.inputs.size(RELEASE_DOCUMENTS)
        run = self.report.time(
            "`generate`, zip, 2 workers", count, self._generate(self.inputs.release(count), 2)
        )
        self.report.at_most("memory from that zip to a dataset", run.megabytes, 1000, "MB")

    def pairs(self) -> None:
        count = self.inputs.size(5_000)
        pairs = self.inputs.pairs(count)
        self.report.time("`label`", count, [*MONOGEN, "label", pairs, "--workers", 1])
        self.report.time("`monogen.label`", count, python(LABEL, pairs))
        self.report.time("`audit`", count, [*MONOGEN, "audit", pairs, "--json", "--workers", 1])

    def verify(self) -> None:
        count = self.inputs.size(HELP_SENTENCES // 10)
        self._from_derivations(HELP_SENTENCES // 10, 2)
        command = [*self._generate(self.inputs.derivations(count), 2), "--verify"]
        self.report.time("`generate --verify`, derivations, 2 workers", count, command)

    def _from_derivations(self, full: int, workers: int) -> Run:
        count = self.inputs.size(full)
        name = f"`generate`, derivations, {workers} worker{'s' * (workers > 1)}"
        return self.report.time(name, count, self._generate(self.inputs.derivations(count), workers))

    def _generate(self, source: Path, workers: int) -> Command:
        return [*MONOGEN, "generate", source, "-o", self.scratch / "dataset", "--workers", workers]
