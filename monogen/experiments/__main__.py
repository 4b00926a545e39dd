"""``make experiments``: build the results table. Finished runs are kept, so it resumes."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from monogen.errors import MonogenError
from monogen.experiments.extra import require_extra
from monogen.files import write_text

ROWS = "base,template,help:3,gold,text:3,parallel-lstm,sequential-lstm,attentive"


def experiments(
    corpora: Annotated[
        Path,
        Argument(envvar="MONOGEN_CORPORA", exists=True, file_okay=False, help="See docs/experiments.md."),
    ],
    out: Annotated[Path, Option("--out", "-o", help="For datasets, models and results.")] = Path(
        "out/experiments"
    ),
    rows: Annotated[str, Option(help="The rows to run; ROW:N runs N seeds.")] = ROWS,
    model: Annotated[str, Option(help="The model to fine-tune.")] = "cross-encoder/nli-MiniLM2-L6-H768",
    pairs: Annotated[int, Option(min=4, help="Pairs to fine-tune on, before MultiNLI's are added.")] = 8000,
    scratch_pairs: Annotated[int, Option(min=1, help="Pairs to train on from scratch.")] = 100_000,
    test_pairs: Annotated[int, Option(min=1, help="The sample of SICK, MultiNLI and our test split.")] = 2000,
    our_tests: Annotated[bool, Option(help="Score the fine-tuned models on our test split too.")] = True,
) -> None:
    """Build the results table."""
    require_extra()

    from monogen.experiments.comparison import Comparison
    from monogen.experiments.markdown import ROW_NAMES, markdown
    from monogen.experiments.scratch import ARCHITECTURES

    seeds = {}
    for row in rows.split(","):
        name, _, count = row.strip().partition(":")
        if name not in (*ROW_NAMES, *ARCHITECTURES) or not (count or "1").isdecimal():
            raise MonogenError(f"there is no row {row!r}: write them as in {ROWS}")
        seeds[name] = range(int(count or 1) or 1)
    comparison = Comparison(corpora, out, model, pairs, scratch_pairs, test_pairs, our_tests)
    tuned = {
        row: [comparison.fine_tuned(row, seed) for seed in seeds[row]] for row in seeds if row in ROW_NAMES
    }
    scratch = {row: comparison.from_scratch(row) for row in seeds if row in ARCHITECTURES}
    table = markdown(tuned, scratch)
    write_text(
        out / "results.json", json.dumps({"fine_tuned": tuned, "from_scratch": scratch}, indent=1) + "\n"
    )
    write_text(out / "results.md", table)
    print(table, end="")


if __name__ == "__main__":
    try:
        typer.run(experiments)
    except (MonogenError, OSError) as error:
        sys.exit(f"monogen: {error}")
