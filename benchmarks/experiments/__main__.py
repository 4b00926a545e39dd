"""``make experiments``: build the results table. Finished runs are kept, so it resumes."""

import json
import sys
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from monogen.models.extra import require_extra
from monogen.system.errors import MonogenError
from monogen.system.files import write_text

ROWS = (
    "base,control:3,template,help:3,gold,text:3,mix:3,no-contradictions,no-chains,no-twins,no-claims,"
    "parallel-lstm,sequential-lstm,attentive"
)


def experiments(
    corpora: Annotated[
        Path,
        Argument(envvar="MONOGEN_CORPORA", exists=True, file_okay=False, help="See docs/experiments.md."),
    ],
    out: Annotated[Path, Option("--out", "-o", help="For datasets, models and results.")] = Path(
        "out/experiments"
    ),
    rows: Annotated[str, Option(help="The rows to run, or files of pairs; ROW:N runs N seeds.")] = ROWS,
    model: Annotated[str, Option(help="The model to fine-tune.")] = "cross-encoder/nli-MiniLM2-L6-H768",
    pairs: Annotated[int, Option(min=4, help="Pairs to fine-tune on, beside as many of MultiNLI's.")] = 8000,
    scratch_pairs: Annotated[int, Option(min=1, help="Pairs to train on from scratch.")] = 100_000,
    test_pairs: Annotated[int, Option(min=1, help="The sample of SICK, MultiNLI and our test split.")] = 2000,
    our_tests: Annotated[bool, Option(help="Score the fine-tuned models on our test split too.")] = True,
    tests: Annotated[str, Option(help="The test sets to score on, as in med,mnli.")] = "all",
    recipe: Annotated[str, Option(help="The recipe of the row mix and its ablations.")] = "training",
    real_text: Annotated[
        list[Path] | None,
        Option(exists=True, dir_okay=False, help="Running text for the mix; repeatable. [default: the news]"),
    ] = None,
    sentences: Annotated[
        int | None, Option(min=1, help="Read only this many lines of the PMB's text.")
    ] = None,
) -> None:
    """Build the results table."""
    require_extra("make experiments")

    from benchmarks.experiments.columns import FILES
    from benchmarks.experiments.comparison import Comparison
    from benchmarks.experiments.markdown import markdown
    from benchmarks.experiments.sources import REAL_TEXT, ROW_NAMES, Sources
    from monogen.models.scoring.sets import path_and_count
    from monogen.models.scratch import ARCHITECTURES

    seeds = {name: count or 1 for name, count in (path_and_count(row.strip()) for row in rows.split(","))}
    for row in seeds:
        if row not in (*ROW_NAMES, *ARCHITECTURES) and not (row and Path(row).exists()):
            known = ", ".join([*ROW_NAMES, *ARCHITECTURES])
            raise MonogenError(f"there is no row {row!r}: name a file of pairs, or one of {known}")
    sets = {*FILES, "ours"} if tests == "all" else set(tests.split(","))
    if not sets <= {*FILES, "ours"}:
        raise MonogenError(f"--tests cannot be {tests}: choose from {', '.join(FILES)} and ours")
    texts = real_text or [corpora / REAL_TEXT]
    sources = Sources(corpora, out, recipe, texts, sentences)
    comparison = Comparison(
        sources, model, pairs, scratch_pairs, test_pairs, sets if our_tests else sets - {"ours"}
    )
    tuned, scratch = dict[str, list[Any]](), dict[str, list[Any]]()
    # Every row gets its first seed before any gets a second, and the table is kept up to date.
    for seed, row in product(range(max(seeds.values())), seeds):
        if seed >= seeds[row]:
            continue
        if row in ARCHITECTURES:
            scratch.setdefault(row, []).append(comparison.from_scratch(row, seed))
        else:
            tuned.setdefault(row, []).append(comparison.fine_tuned(row, seed))
        results = {"fine_tuned": tuned, "from_scratch": scratch}
        write_text(out / "results.json", json.dumps(results, indent=1) + "\n")
        write_text(out / "results.md", markdown(tuned, scratch))
    print(markdown(tuned, scratch), end="")


if __name__ == "__main__":
    try:
        typer.run(experiments)
    except (MonogenError, OSError) as error:
        sys.exit(f"monogen: {error}")
