"""``monogen learn``: a lexicon from the user's own text."""

import sys
from typing import Annotated

from typer import Option

from monogen.cli import options
from monogen.system.errors import MonogenError
from monogen.system.terminal import report_skipped


def learn(
    inputs: options.Inputs = None,
    *,
    out: Annotated[str, Option("--output", "-o", metavar="LEXICON", help="The file to write.")],
    input_format: options.InputFormat = None,
    tier: options.Tiers = None,
    field: options.Field = None,
    encoding: options.Encoding = None,
    strict: options.Strict = False,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    workers: options.Workers = None,
) -> None:
    """Gather the modifiers, compounds and coordinations of your text, for --lexicon."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    from monogen.cli.outputs import named_format
    from monogen.lexicon.usage.learning import count_chunks
    from monogen.lexicon.vocabulary import encode_lexicon
    from monogen.readers import ErrorLog, split
    from monogen.readers.formats import format_of
    from monogen.settings import Settings
    from monogen.system.files import open_output, protect_inputs

    if not inputs:
        raise MonogenError("nothing to learn from: name a file or folder of your text")
    settings = Settings.load(parser=parser, model=model)
    protect_inputs(inputs, [out], is_read=lambda name: input_format or format_of(name))
    protect_inputs(settings.files, [out])
    named_format(out, "json", advice="a lexicon is JSON, so name a .json file")
    chunks = split(
        *inputs, format=input_format, tiers=tier, field=field, encoding=encoding, on_notice=report_skipped
    )
    with open_output(out) as output:
        tally = count_chunks(
            chunks, settings.parse, ErrorLog(inputs, strict=strict, on_error=report_skipped), workers
        )
        if not tally.counts:
            raise MonogenError("the input has no English sentence to learn from; nothing was written")
        output.write(encode_lexicon(tally.counts))
    modifiers = sum(map(tally.pairs, ("adjective", "adverb", "phrase")))
    print(
        f"{tally.sentences:,} sentences: {modifiers:,} modifiers, {tally.pairs('compound'):,} compounds, "
        f"{tally.pairs('and'):,} coordinations",
        file=sys.stderr,
    )
