"""``monogen evaluate``: score a model, or a file of answers, on pair files."""

import sys
from functools import partial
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
from monogen.system.terminal import printable, report_skipped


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
        list[str] | None,
        Option(
            metavar="FILE",
            help="A system's answers, or logs of lm_eval or Inspect, or their folder. Repeat it to compare.",
        ),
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
    length: Length = None,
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
    from monogen.models.scoring.system import answer_files, score_predictions
    from monogen.pairs import Columns, pair_files
    from monogen.system.files import protect_inputs, write_text

    _check_options(model, predictions, plot)
    answers = [file for name in predictions or () for file in answer_files(name)]
    inputs = [file for name in (*files, bias_from or "") for file in pair_files(path_and_count(name)[0])]
    protect_inputs([*inputs, *answers], [plot, html, "-"])
    columns = Columns(premise, hypothesis, label, labels, encoding)
    if answers:
        if len(files) > 1 or path_and_count(files[0])[1] is not None:
            raise MonogenError(
                "--predictions answers one file or folder of pairs, whole; to compare several files of "
                "answers, put --predictions before each"
            )
        systems = score_predictions(
            files[0], answers, split=split, columns=columns, meanings=model_labels, on_skipped=report_skipped
        )
        results = {files[0]: systems}
    else:
        from monogen.models.extra import require_extra
        from monogen.models.scoring.sets import drawn, mix, usual_length

        require_extra("monogen evaluate --model")
        sets = {name: drawn(name, split or "test", seed, columns, fields=True) for name in files}
        known = mix([bias_from], "train", seed, columns) if bias_from else []

        from monogen.models import evaluation, loading

        outputs = model_labels.split(",") if model_labels else ()
        classifier = loading.load(model or "", length or usual_length(files, encoding), outputs=outputs)
        scored = partial(evaluation.evaluate, classifier, diagnostics=diagnostics, bias_from=known, seed=seed)
        results = {name: {model or "": scored(rows)} for name, rows in sets.items()}

    if as_json:
        _print_json("model" if model else "predictions", results)
    else:
        _print_text(results)
    if plot:
        summary.draw(results, plot)
    if html:
        from monogen.models.scoring.page import page

        write_text(html, page(results))


def _check_options(model: str | None, predictions: list[str] | None, plot: Path | None) -> None:
    if bool(model) == bool(predictions):
        raise MonogenError(
            "give either --model NAME to run a model, or --predictions FILE to score its answers"
        )
    if plot and plot.suffix.lower() not in (".svg", ".png", ".pdf"):
        raise MonogenError(f"cannot draw {plot}: end its name in .svg, .png or .pdf")


def _print_json(kind: str, results: dict[str, dict[str, Any]]) -> None:
    import json

    from monogen.models.scoring import summary

    systems = [
        {kind: system, "files": {name: reports[system] for name, reports in results.items()}}
        for system in next(iter(results.values()))
    ]
    print(json.dumps({"systems": systems} if systems[1:] else systems[0], indent=2))
    for report in (report for reports in results.values() for report in reports.values()):
        for remark in summary.remarks(report):
            print(printable(remark), file=sys.stderr)


def _print_text(results: dict[str, dict[str, Any]]) -> None:
    """The findings come last, where a terminal leaves them in sight."""
    from monogen.audit.tabular import print_tables
    from monogen.models.scoring import summary

    for name, systems in results.items():
        for system, report in systems.items():
            print_tables([summary.table(f"{system} on {name}" if len(systems) > 1 else name, report)])
            failures = (f"- {each['title']} {each['evidence']}" for each in report["failures"])
            lines = (*summary.on_twins(report), *summary.remarks(report), summary.headline(report), *failures)
            print(*map(printable, lines), sep="\n", end="\n\n")
        if len(systems) > 1:
            print_tables([summary.comparison(name, systems)])
