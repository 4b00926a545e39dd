"""Options of the commands that read labelled pairs."""

from typing import Annotated

from typer import Argument, Option

PairsFile = Annotated[
    str,
    Argument(metavar="PAIRS", help="A JSONL, Parquet, TSV, CSV or FraCaS XML file of pairs, or a folder."),
]
PremiseColumn = Annotated[str | None, Option("--premise", metavar="COLUMN", help="The column of premises.")]
HypothesisColumn = Annotated[
    str | None, Option("--hypothesis", metavar="COLUMN", help="The column of hypotheses.")
]
LabelColumn = Annotated[str | None, Option("--label", metavar="COLUMN", help="The column of labels.")]
LabelNames = Annotated[
    str | None,
    Option(
        "--labels",
        metavar="NAMES",
        help="What the file's labels mean: entailment,neutral for 0 and 1, or yes=entailment,no=neutral.",
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print the report as JSON.")]
ModelLabels = Annotated[
    str | None,
    Option(
        metavar="NAMES",
        help="The model's classes in order, where it does not name them: entailment,neutral,…",
    ),
]
Length = Annotated[
    int | None,
    Option(
        min=8,
        metavar="N",
        help="Tokens kept of a pair (of a sentence, from scratch). [default: 96; 2000 for cloze items]",
    ),
]
