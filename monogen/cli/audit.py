"""``monogen audit``: can a shortcut solve this dataset?"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from monogen.cli.options import Encoding, Seed, Workers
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
    encoding: Encoding = None,
    seed: Seed = 0,
    workers: Workers = None,
) -> None:
    """Test whether a dataset's labels can be guessed by a shortcut."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    import msgspec

    import monogen.audit
    from monogen.audit.findings import findings
    from monogen.audit.inputs import write_subset
    from monogen.audit.summary import tables
    from monogen.audit.tabular import print_tables
    from monogen.pairs import pair_files
    from monogen.system.files import protect_inputs, write_text

    subset_files = [subsets / "easy.jsonl", subsets / "hard.jsonl"] if subsets else []
    protect_inputs([*pair_files(pairs), *pair_files(test)], [html, *subset_files, "-"])
    result = monogen.audit.audit(
        pairs, test=test, premise=premise, hypothesis=hypothesis, label=label, labels=labels,
        encoding=encoding, seed=seed, quick=quick, links=links, sample=sample, checker=checker,
        fields=bool(subsets), workers=workers,
    )  # fmt: skip
    for file, subset in zip(subset_files, (result.easy, result.hard), strict=False):
        write_subset(file, subset)
    if html:
        write_text(html, result.to_html())
    if as_json:
        sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(result.to_dict())) + b"\n")
    else:
        print(result, end="\n\n")
        print_tables(tables(result.report))
        print(findings(result.report).headline, "The findings stand above the tables.")
    if ((check or strict) and result.leaks) or (strict and result.shortcuts):
        raise Exit(3)
