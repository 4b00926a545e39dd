"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Inputs = Annotated[
    list[str] | None,
    Argument(metavar="[INPUT]...", help="Files, folders, zips, or - for standard input.", show_default=False),
]
InputFormat = Annotated[
    str | None,
    Option("--from", metavar="FORMAT", help="The input's format, where its extension does not say."),
]
Tiers = Annotated[
    list[str] | None,
    Option(
        "--tier", metavar="TIER", help="PMB tier: gold, silver or bronze; repeatable. [default: gold, silver]"
    ),
]
Field = Annotated[str | None, Option(metavar="NAME", help="The column of a table with the text.")]
Keep = Annotated[
    list[str] | None, Option(metavar="COLUMN", help="A table's column to copy into each pair; repeatable.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The input's encoding, such as cp1252. [default: detected]")
]
Strict = Annotated[bool, Option("--strict", help="Stop at the first malformed document.")]
Parser = Annotated[str, Option(metavar="NAME", help="The parser for plain text: builtin or depccg.")]
Model = Annotated[Path | None, Option(metavar="DIR", help="The parser's model folder.")]
OperatorsFile = Annotated[
    Path | None, Option("--operators", metavar="FILE", help="A YAML file of your own operators and entries.")
]
Taxonomies = Annotated[
    list[Path] | None,
    Option(
        "--taxonomy", metavar="FILE", help="Your own terms: OBO, OWL, RDFS, SKOS or a child/parent table."
    ),
]
SkosBroader = Annotated[
    bool, Option("--skos-broader", help='Take SKOS\'s "broader" in a taxonomy to mean "is a kind of".')
]
Lexicon = Annotated[
    Path | None, Option("--lexicon", metavar="FILE", help="Your own words, as monogen learn wrote them.")
]
Workers = Annotated[int | None, Option(min=1, metavar="N", help="Processes to use. [default: one a core]")]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
