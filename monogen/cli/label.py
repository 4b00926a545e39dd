"""``monogen label``."""

import sys
from typing import Annotated

from typer import Option

from monogen.cli.options import (
    Encoding,
    Lexicon,
    Model,
    OperatorsFile,
    Parser,
    SkosBroader,
    Taxonomies,
    Workers,
)
from monogen.cli.pair_options import HypothesisColumn, PairsFile, PremiseColumn


def label(
    pairs: PairsFile,
    output: Annotated[
        str, Option("--output", "-o", metavar="OUT", help="A .jsonl, .csv, .tsv or .parquet file to write.")
    ] = "-",
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    encoding: Encoding = None,
    operators: OperatorsFile = None,
    taxonomy: Taxonomies = None,
    skos_broader: SkosBroader = False,
    lexicon: Lexicon = None,
    parser: Parser = "builtin",
    model: Model = None,
    workers: Workers = None,
) -> None:
    """Label each pair by natural logic, with a proof."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    from monogen.api import checker_for
    from monogen.checker.lines import labelled_lines
    from monogen.cli.outputs import named_format
    from monogen.export.records import write_records
    from monogen.pairs import Columns, pair_files, read_pairs
    from monogen.pairs.labelled import with_room_for
    from monogen.settings import Settings
    from monogen.system.files import open_output, protect_inputs

    settings = Settings.load(
        parser=parser,
        model=model,
        operators=operators,
        taxonomy=taxonomy,
        lexicon=lexicon,
        skos_broader=skos_broader,
    )
    protect_inputs([*pair_files(pairs), *settings.files], [output])
    advice = "name a .jsonl, .csv, .tsv or .parquet file"
    format = named_format(output, "json", "csv", "tsv", "parquet", advice=advice)
    rows = read_pairs(pairs, Columns(premise=premise, hypothesis=hypothesis, encoding=encoding))
    rows = with_room_for(rows, ("prediction", "guess", "proof"), _tell_of_renaming)
    with open_output(output) as file:
        write_records(file, format, labelled_lines(rows, checker_for(settings), workers))


def _tell_of_renaming(name: str, spare: str) -> None:
    print(f'monogen: the input\'s own "{name}" is kept as "{spare}"', file=sys.stderr)
