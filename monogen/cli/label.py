"""``monogen label``."""

from typing import Annotated

from typer import Option

from monogen.cli.options import Model, OperatorsFile, Parser, Workers
from monogen.cli.pair_options import HypothesisColumn, PairsFile, PremiseColumn


def label(
    pairs: PairsFile,
    output: Annotated[str, Option("--output", "-o", metavar="OUT", help="A JSONL file to write.")] = "-",
    premise: PremiseColumn = None,
    hypothesis: HypothesisColumn = None,
    operators: OperatorsFile = None,
    parser: Parser = "builtin",
    model: Model = None,
    workers: Workers = None,
) -> None:
    """Label each pair by natural logic, with a proof."""
    from monogen.parallel import use_one_thread

    use_one_thread()

    from monogen.checker import Checker
    from monogen.checker.lines import labelled_lines
    from monogen.files import open_output
    from monogen.pairs import Columns, read_pairs
    from monogen.polarity import load_operators

    checker = Checker(load_operators(operators) if operators else None, parser, model)
    rows = read_pairs(pairs, Columns(premise=premise, hypothesis=hypothesis))
    with open_output(output) as file:
        for lines in labelled_lines(rows, checker, workers):
            file.write(lines)
