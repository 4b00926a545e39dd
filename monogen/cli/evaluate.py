"""``monogen evaluate``: score a model on pair files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from monogen.cli.options import Seed
from monogen.cli.pair_options import (
    AsJson,
    HypothesisColumn,
    LabelColumn,
    LabelNames,
    Length,
    ModelLabels,
    PremiseColumn,
)
from monogen.errors import MonogenError


def evaluate(
    files: Annotated[
        list[str], Argument(metavar="PAIRS[:N]...", help="Pair files or folders; :N draws N pairs at random.")
    ],
    model: Annotated[
        str, Option(metavar="NAME", help="A Hugging Face name, or a folder from monogen train.")
    ],
    as_json: AsJson = False,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw a chart: .svg, .png or .pdf.")
    ] = None,
    diagnostics: Annotated[
        bool, Option(help="Score the easy and hard subsets, and with the premise masked.")
    ] = True,
    bias_from: Annotated[
        str | None,
        Option(metavar="PAIRS", help="Learn which pairs are easy from these. [default: folds of each file]"),
    ] = None,
    split: Annotated[
        str, Option(metavar="NAME", help="The split to use of a file with several, or all.")
    ] = "test",
    length: Length = 96,
    model_labels: ModelLabels = None,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    seed: Seed = 0,
) -> None:
    """Score an NLI model, overall and by kind of pair."""
    import json

    from monogen.experiments.extra import require_extra
    from monogen.experiments.mix import drawn
    from monogen.pairs import Columns

    require_extra()
    if plot and plot.suffix.lower() not in (".svg", ".png", ".pdf"):
        raise MonogenError(f"cannot draw {plot}: end its name in .svg, .png or .pdf")
    columns = Columns(premise, hypothesis, label, labels)
    sets = {name: drawn(name, split, seed, columns, fields=True) for name in files}
    known = drawn(bias_from, "train", seed, columns) if bias_from else []

    from monogen.audit.tabular import print_tables
    from monogen.experiments import evaluation, models, summary

    classifier = models.load(model, length, outputs=model_labels.split(",") if model_labels else ())
    reports = {
        name: evaluation.evaluate(classifier, pairs, diagnostics=diagnostics, bias_from=known, seed=seed)
        for name, pairs in sets.items()
    }
    if as_json:
        print(json.dumps({"model": model, "files": reports}, indent=2))
    else:
        print_tables(summary.table(name, report) for name, report in reports.items())
    if plot:
        summary.draw(reports, plot)
