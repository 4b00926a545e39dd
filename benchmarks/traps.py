"""False entailments that look sound, and true ones like them: how many are proved, and how many written.

python -m benchmarks.traps [FILE]...

A file has the columns premise and hypothesis, and `holds` (yes or no) unless all its rows are false.
"""

import csv
import sys
from pathlib import Path

import monogen
from monogen.pairs.keys import normalise
from monogen.rewrite import Rewriter


def is_written(premise: str, hypothesis: str) -> bool:
    """Whether the generator could write it as an entailment, from either sentence."""
    for source in map(monogen.polarize, (premise, hypothesis)):
        for edit in Rewriter().edits_at(source, 0, len(source.tokens)):
            for pair in (edit, edit.swapped()):
                texts = normalise(pair.text), normalise(pair.result)
                if pair.entails and texts == (normalise(premise), normalise(hypothesis)):
                    return True
    return False


for path in map(Path, sys.argv[1:] or [Path(__file__).with_name("data") / "traps.tsv"]):
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    rows = list(csv.DictReader(lines, dialect="excel-tab", quoting=csv.QUOTE_NONE))
    for holds, name in (("no", "false"), ("yes", "true")):
        if pairs := [(row["premise"], row["hypothesis"]) for row in rows if row.get("holds", "no") == holds]:
            proved = sum(monogen.label(*pair).prediction == "entailment" for pair in pairs)
            written = sum(is_written(*pair) for pair in pairs)
            print(f"{path.name}: of {len(pairs)} {name}, {proved} proved and {written} written")
