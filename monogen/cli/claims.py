"""``monogen claims``: the short sentences that a text asserts."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated

from typer import Option

from monogen.cli import options
from monogen.cli.sentences import through, typed
from monogen.system.errors import MonogenError
from monogen.system.terminal import report_skipped

if TYPE_CHECKING:
    from monogen.ccg import RawText, Sentence
    from monogen.settings import Settings


def claims(
    inputs: options.Inputs = None,
    text: Annotated[
        list[str] | None, Option(metavar="SENTENCES", help="One or more sentences; repeatable.")
    ] = None,
    out: Annotated[str, Option("--output", "-o", metavar="OUT", help="The JSONL file to write.")] = "-",
    context: Annotated[
        int,
        Option(min=1, max=3, metavar="N", help="Add a passage of up to N sentences, for export --to cloze."),
    ] = 1,
    operators: options.OperatorsFile = None,
    input_format: options.InputFormat = None,
    tier: options.Tiers = None,
    field: options.Field = None,
    encoding: options.Encoding = None,
    strict: options.Strict = False,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    workers: options.Workers = None,
) -> None:
    """List the short claims that each sentence asserts, with their proofs."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    from monogen.cli.outputs import named_format
    from monogen.readers import ErrorLog, is_read_in_folder, split
    from monogen.settings import Settings
    from monogen.system.files import open_output, protect_inputs

    if not inputs and not text:
        raise MonogenError('nothing to read: name a file, or give --text "Ann sang, and Bob slept."')
    settings = Settings.load(parser=parser, model=model, operators=operators)
    protect_inputs(inputs or [], [out], is_read=lambda name: is_read_in_folder(name, input_format))
    protect_inputs(settings.files, [out])
    named_format(out, "json", advice="name a .jsonl file")

    lines: Iterator[bytes] = iter(_lines(settings, context, typed(text)) if text else [])
    if inputs:
        chunks = split(
            *inputs, format=input_format, tiers=tier, field=field, encoding=encoding, on_notice=report_skipped
        )
        log = ErrorLog(inputs, strict=strict, on_error=report_skipped)
        lines = chain(lines, through(partial(_lines, settings, context), chunks, log, workers))
    first = list(islice(lines, 1))
    with open_output(out) as output:
        output.writelines(chain(first, lines))
    if not first:
        print("monogen: no sentence gave a claim", file=sys.stderr)


def _lines(settings: Settings, context: int, items: list[Sentence | RawText]) -> list[bytes]:
    import msgspec

    from monogen.assertions import asserted_claims

    return [
        msgspec.json.encode(claim) + b"\n"
        for sentence in settings.parse(items, split=True)
        for claim in asserted_claims(sentence, settings, context)
    ]
