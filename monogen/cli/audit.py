"""``monogen audit``: can a shortcut solve this dataset?"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from monogen.cli.options import Seed, Workers
from monogen.cli.pair_options import (
    AsJson,
    HypothesisColumn,
    LabelColumn,
    LabelNames,
    PairsFile,
    PremiseColumn,
)


def audit(
    pairs: PairsFile,
    test: Annotated[
        str | None,
        Option(metavar="PAIRS", help="Score on these. [default: the file's own splits, else folds]"),
    ] = None,
    as_json: AsJson = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page with plots.")] = None,
    subsets: Annotated[
        Path | None, Option(metavar="DIR", help="Write easy.jsonl and hard.jsonl here.")
    ] = None,
    check: Annotated[bool, Option("--check", help="Exit with status 3 if there is a leak.")] = False,
    strict: Annotated[bool, Option("--strict", help="Like --check, and for a shortcut too.")] = False,
    checker: Annotated[
        bool, Option("--checker", help="List the labels that natural logic disputes.")
    ] = False,
    quick: Annotated[bool, Option("--quick", help="Naive Bayes only.")] = False,
    links: Annotated[bool, Option(help="Parse the sentences for the head–argument feature.")] = True,
    sample: Annotated[int, Option(min=100, metavar="N", help="Most pairs for the shallow model.")] = 15_000,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    seed: Seed = 0,
    workers: Workers = None,
) -> None:
    """Test whether a dataset's labels can be guessed by a shortcut."""
    from monogen.parallel import use_one_thread

    use_one_thread()

    import msgspec

    from monogen.audit import report, summary
    from monogen.audit.inputs import read_sets, refuse_to_overwrite, write_subset
    from monogen.audit.tabular import print_tables
    from monogen.files import write_text
    from monogen.pairs import Columns

    subset_files = [subsets / "easy.jsonl", subsets / "hard.jsonl"] if subsets else []
    refuse_to_overwrite([pairs, test], [html, *subset_files])
    rows = read_sets(pairs, test, Columns(premise, hypothesis, label, labels), fields=bool(subsets))
    result = report.audit(rows, seed=seed, quick=quick, links=links, sample=sample, workers=workers)
    if checker:
        from monogen.audit.disagreements import disagreements

        result.report["checker"] = disagreements([row for row in rows if row.label is not None], workers)
    for file, subset in zip(subset_files, (result.easy, result.hard), strict=False):
        write_subset(file, subset)
    if html:
        from monogen.audit.page import page

        write_text(html, page(result.report, " → ".join(Path(name).name for name in (pairs, test) if name)))
    if as_json:
        sys.stdout.buffer.write(
            msgspec.json.format(msgspec.json.encode(result.report, enc_hook=float)) + b"\n"
        )
    else:
        print_tables(summary.tables(result.report))
        print(summary.verdict(result.report))
    if ((check or strict) and result.report["leaks"]) or (strict and result.report["shortcuts"]):
        raise Exit(3)
