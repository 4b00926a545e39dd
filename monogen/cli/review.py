"""``monogen review``: how much of a dataset is noise?"""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Option

from monogen.cli.options import Encoding
from monogen.cli.pair_options import (
    AsJson,
    HypothesisColumn,
    LabelColumn,
    LabelNames,
    PairsFile,
    PremiseColumn,
)
from monogen.system.errors import MonogenError
from monogen.system.terminal import printable


def review(
    pairs: PairsFile,
    out: Annotated[
        Path | None,
        Option("--out", "-o", metavar="FILE", help="Where answers are kept. [default: NAME.review.json]"),
    ] = None,
    size: Annotated[int | None, Option(min=1, metavar="N", help="Pairs to draw. [default: 100]")] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed draws the same pairs. [default: 0]")
    ] = None,
    export: Annotated[Path | None, Option(metavar="CSV", help="Write the sample for a spreadsheet.")] = None,
    filled: Annotated[
        Path | None, Option("--import", metavar="CSV", help="Read the filled-in sheet.")
    ] = None,
    report: Annotated[
        bool, Option("--report", help="Report on the answers so far, and ask nothing.")
    ] = False,
    as_json: AsJson = False,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    encoding: Encoding = None,
    sheet_encoding: Annotated[
        str | None, Option(metavar="NAME", help="The encoding of the imported sheet. [default: detected]")
    ] = None,
) -> None:
    """Label a sample yourself, to estimate a dataset's noise."""
    import json

    from monogen.audit.interview import interview
    from monogen.audit.review import in_use, open_review, result_tables, results
    from monogen.audit.sheet import export_sheet, import_sheet
    from monogen.audit.tabular import print_tables
    from monogen.cli.outputs import named_format
    from monogen.pairs import Columns, pair_files, read_pairs, without_fields
    from monogen.system.files import protect_inputs

    asks = not (export or filled or report)
    if asks and pairs == "-":
        raise MonogenError("your answers come from standard input, so the pairs cannot: name a file")
    path = out or Path(f"{Path(pairs).resolve().stem if pairs != '-' else 'stdin'}.review.json")
    protect_inputs([*pair_files(pairs), filled], [path, export, "-"])
    if not path.exists():  # a review that was begun goes on, whatever its name
        named_format(path, "json", advice="name a .json file; --export writes a sheet")
    named_format(export, "csv", advice="name a .csv file, which any spreadsheet opens")
    columns = Columns(premise, hypothesis, label, labels, encoding)
    writes = bool(export or filled or asks)
    with in_use(path) if writes else nullcontext():
        rows = without_fields(read_pairs(pairs, columns))
        state = open_review(path, rows, size, seed, of_folder=Path(pairs).is_dir())
        if filled:
            import_sheet(state, filled, sheet_encoding)
        if export:
            export_sheet(state, export)
            print(
                f"Fill in {printable(str(export))}, then run this again with --import for --export.",
                file=sys.stderr,
            )
        if writes:
            state.save(path)
        if asks:
            interview(state, lambda: state.save(path))
    figures = results(state)
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        print_tables(result_tables(figures))
    if path.exists():
        print(
            f"{figures['reviewed']} of {figures['sample']} answers are in {printable(str(path))}.",
            file=sys.stderr,
        )
    else:
        raise MonogenError(f"there is no review at {path}: start one without --report, or name it with -o")
