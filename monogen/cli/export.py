"""``monogen export``: pairs in the forms that training and testing tools take."""

import sys
from typing import Annotated

from typer import Option

from monogen.cli.options import Encoding, Seed
from monogen.cli.pair_options import HypothesisColumn, LabelColumn, LabelNames, PairsFile, PremiseColumn
from monogen.system.terminal import printable


def export(
    pairs: PairsFile,
    *,
    to: Annotated[
        str, Option(metavar="KIND", help="snli, triplets, chat, questions (for Inspect), lm-eval or cloze.")
    ],
    out: Annotated[
        str,
        Option(
            "--out",
            "--output",
            "-o",
            metavar="OUT",
            help="A .parquet, .jsonl, .csv or .tsv file, - for JSONL, or a folder for a file a split.",
        ),
    ],
    split: Annotated[str | None, Option(metavar="NAME", help="Export this split only.")] = None,
    anonymize: Annotated[
        bool, Option("--anonymize", help="For a language model, put made-up words for the edited ones.")
    ] = False,
    markers: Annotated[bool, Option("--markers", help="Anonymize with markers such as ent17.")] = False,
    seed: Seed = 0,
    format: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="A folder's format: parquet, jsonl, csv or tsv. [default: parquet; jsonl for questions]",
        ),
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the split files in the folder OUT.")
    ] = False,
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    label: LabelColumn = None,
    labels: LabelNames = None,
    encoding: Encoding = None,
) -> None:
    """Write pairs for an NLI model, an embedding model or a language model."""
    options = dict(locals())

    from monogen import export

    done = export.export(**options)
    splits = ", ".join(f"{count:,} {split or 'unsplit'}" for split, count in done.rows.items())
    place = "standard output" if out == "-" else out
    lines = [
        f"{sum(done.rows.values()):,} rows written to {place}" + (f" ({splits})" if any(done.rows) else "")
    ]
    lines += [f"Left out: {count:,} pairs {reason}" for reason, count in done.left_out.items()]
    if done.unexplained:
        lines.append(f"{done.unexplained:,} answers give the label alone, as their pairs have no proof of it")
    if done.mixes_splits:
        lines.append("The column split tells the splits apart. For a file each, give -o a folder")
    print(*(f"{printable(line)}." for line in lines), sep="\n", file=sys.stderr)
