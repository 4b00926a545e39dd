"""Checks that a change of the code changes no byte of what the commands write.

python -m benchmarks.same_output CORPORA FOLDER [RUN]...

The first call saves the outputs in FOLDER. A later call prints the first lines that differ, and fails.
"""

import argparse
import difflib
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

RUNS = {
    "polarize": "polarize real.txt everyday.txt --format json",
    "polarize-derivations": "polarize {corpora}/pmb/silver.parse.tags {corpora}/parsers/candc-rte2.pl "
    "{corpora}/parsers/easyccg-fracas.auto {corpora}/pmb/layers-4.0.0/dev.conll --explain",
    "generate": "generate real.txt everyday.txt -o -",
    "generate-training": "generate short.txt --recipe training -o -",
    "label": "label pairs.tsv",
}
_SHOWN_LINES = 12


def write_inputs(corpora: Path, folder: Path) -> None:
    def lines(name: str) -> list[str]:
        return [line for line in (corpora / name).read_text("utf-8").splitlines() if line.strip()]

    real = [
        line
        for name in ("news", "biomedical", "legal", "wikitext")
        for line in lines(f"real/{name}.txt")[:900:6]
    ]
    everyday = lines("text/pmb-2.1.0.txt")[::50]
    pairs = [line.split("\t")[1:3] for line in lines("nli/sick-train.txt")[1::8]]
    pairs += [
        line.split("\t")[-2:]
        for line in Path(__file__).with_name("data").joinpath("traps.tsv").read_text("utf-8").splitlines()[2:]
    ]
    inputs = {
        "real.txt": "\n\n".join(real),
        "everyday.txt": "\n".join(everyday),
        "short.txt": "\n\n".join([*real[::4], *everyday[::3]]),
        "pairs.tsv": "\n".join(map("\t".join, [["premise", "hypothesis"], *pairs])),
    }
    for name, text in inputs.items():
        (folder / name).write_text(f"{text}\n", "utf-8")


def is_unchanged(name: str, output: str, saved: Path) -> bool:
    if not saved.exists():
        saved.write_text(output, "utf-8")
        print(f"{name}: saved {len(output.splitlines()):,} lines")
        return True
    old = saved.read_text("utf-8")
    print(f"{name}: {'the same' if old == output else 'CHANGED'}")
    changes = difflib.unified_diff(old.splitlines(), output.splitlines(), lineterm="", n=0)
    for line in islice(changes, 2, _SHOWN_LINES):
        print(f"  {line[:300]}")
    return old == output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("runs", nargs="*", help=f"of {', '.join(RUNS)}; all by default")
    arguments = parser.parse_args()
    corpora, results = arguments.corpora.resolve(), []
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as inputs:
        write_inputs(corpora, Path(inputs))
        for name in arguments.runs or RUNS:
            words = [word.format(corpora=corpora) for word in RUNS[name].split()]
            command = [sys.executable, "-m", "monogen", *words, "--workers", "1"]
            done = subprocess.run(command, cwd=inputs, capture_output=True, encoding="utf-8", check=False)
            if done.returncode:
                sys.exit(done.stderr)
            results.append(is_unchanged(name, done.stdout, arguments.folder / f"{name}.txt"))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
