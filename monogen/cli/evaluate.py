"""``monogen evaluate``: score a model, or a file of answers, on pair files."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from monogen.cli.options import Encoding, Seed
from monogen.cli.pair_options import (
    AsJson,
    HypothesisColumn,
    LabelColumn,
    LabelNames,
    Length,
    ModelLabels,
    PremiseColumn,
)
from monogen.system.errors import MonogenError
from monogen.system.terminal import printable


def evaluate(
    files: Annotated[
        list[str],
        Argument(
            metavar="PAIRS[:N]...", help="Files or folders of pairs or cloze items; :N draws N at random."
        ),
    ],
    model: Annotated[
        str | None, Option(metavar="NAME", help="A Hugging Face name, or a folder from monogen train.")
    ] = None,
    predictions: Annotated[
        str | None,
        Option(metavar="FILE", help="A system's answers, each with its pair's id or sentences, or in order."),
    ] = None,
    as_json: AsJson = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write the report as a page.")] = None,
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
        str | None,
        Option(
            metavar="NAME", help="The split to use of several, or all. [default: test, or those answered]"
        ),
    ] = None,
    length: Length = 96,
    model_labels: ModelLabels = None,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    encoding: Encoding = None,
    seed: Seed = 0,
) -> None:
    """Score an NLI model, or any system's answers, overall and by kind of pair."""
    from monogen.models.scoring import summary
    from monogen.models.scoring.sets import path_and_count
    from monogen.pairs import Columns, pair_files
    from monogen.system.files import protect_inputs, write_text

    _check_options(model, predictions, plot)
    inputs = [file for name in (*files, bias_from or "") for file in pair_files(path_and_count(name)[0])]
    protect_inputs([*inputs, predictions], [plot, html, "-"])
    columns = Columns(premise, hypothesis, label, labels, encoding)
    if predictions:
        if len(files) > 1 or path_and_count(files[0])[1] is not None:
            raise MonogenError("--predictions answers one file or folder of pairs, whole")

        from monogen.models.scoring.system import score_predictions

        report = score_predictions(files[0], predictions, split=split, columns=columns, meanings=model_labels)
        system, reports = {"predictions": predictions}, {files[0]: report}
    else:
        from monogen.models.extra import require_extra
        from monogen.models.scoring.sets import drawn, mix

        require_extra("monogen evaluate --model")
        sets = {name: drawn(name, split or "test", seed, columns, fields=True) for name in files}
        known = mix([bias_from], "train", seed, columns) if bias_from else []

        from monogen.models import evaluation
        from monogen.models import loading as models

        classifier = models.load(model or "", length, outputs=model_labels.split(",") if model_labels else ())
        reports = {
            name: evaluation.evaluate(classifier, rows, diagnostics=diagnostics, bias_from=known, seed=seed)
            for name, rows in sets.items()
        }
        system = {"model": model or ""}

    _print_reports(system, reports, as_json)
    if plot:
        summary.draw(reports, plot)
    if html:
        write_text(html, summary.page(model or predictions or "", reports))


def _check_options(model: str | None, predictions: str | None, plot: Path | None) -> None:
    if bool(model) == bool(predictions):
        raise MonogenError(
            "give either --model NAME to run a model, or --predictions FILE to score its answers"
        )
    if plot and plot.suffix.lower() not in (".svg", ".png", ".pdf"):
        raise MonogenError(f"cannot draw {plot}: end its name in .svg, .png or .pdf")


def _print_reports(system: dict[str, str], reports: dict[str, Any], as_json: bool) -> None:
    import json

    from monogen.audit.tabular import print_tables
    from monogen.models.scoring import summary

    if as_json:
        print(json.dumps({**system, "files": reports}, indent=2))
    for name, report in reports.items():
        if not as_json:
            print_tables([summary.table(name, report)])
        for remark in summary.remarks(report):
            print(printable(remark), file=sys.stderr if as_json else sys.stdout)
