"""``monogen polarize``: arrows on every word."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from monogen.cli import options
from monogen.errors import InputError, MonogenError
from monogen.terminal import printable

if TYPE_CHECKING:
    from monogen.ccg import RawText, Sentence
    from monogen.readers import Chunk


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def polarize(
    inputs: options.Inputs = None,
    text: Annotated[
        list[str] | None, Option(metavar="SENTENCE", help="A sentence to mark; repeatable.")
    ] = None,
    format: Annotated[Format, Option(case_sensitive=False, help="How to print.")] = Format.TEXT,
    senses: Annotated[bool, Option("--senses", help="Fill in missing WordNet senses by Lesk.")] = False,
    operators: options.OperatorsFile = None,
    input_format: options.InputFormat = None,
    tier: options.Tiers = None,
    field: options.Field = None,
    strict: options.Strict = False,
    parser: options.Parser = "builtin",
    model: options.Model = None,
    workers: options.Workers = None,
) -> None:
    """Mark each word and phrase: up, down, non-monotone or unknown."""
    from monogen.ccg import RawText
    from monogen.parallel import ordered_map, use_one_thread
    from monogen.readers import ErrorLog, split

    if not inputs and not text:
        raise MonogenError('nothing to mark: name a file, or give --text "No dog barked."')
    use_one_thread()
    job = _Job(format, senses, operators, parser, model)
    output = sys.stdout.buffer
    if text:
        output.write(job.printed([RawText(str(number), typed) for number, typed in enumerate(text, 1)]))
    if inputs:
        log = ErrorLog(inputs, strict=strict, on_error=_warn)
        chunks = split(*inputs, format=input_format, tiers=tier, field=field)
        for printed, count, errors in ordered_map(job, chunks, workers=workers):
            log.add(count, errors)
            output.write(printed)
        log.finish()


@dataclass(frozen=True)
class _Job:
    """Turns a chunk of input into what is printed for it, in whichever process gets the chunk."""

    format: Format
    senses: bool
    operators: Path | None
    parser: str
    model: Path | None

    def __call__(self, chunk: Chunk) -> tuple[bytes, int, list[InputError]]:
        from monogen.readers import decode

        decoded = decode(chunk)
        return self.printed(decoded.items), len(decoded.items), decoded.errors

    def printed(self, items: list[Sentence | RawText]) -> bytes:
        import msgspec

        from monogen import parsing, polarity

        table = polarity.load_operators(self.operators)
        sentences = parsing.parse(items, parser=self.parser, model=self.model)
        if self.senses:
            from monogen.lexicon import with_senses

            sentences = map(with_senses, sentences)
        marked = [polarity.polarize(sentence, table) for sentence in sentences]
        if self.format is Format.JSON:
            return msgspec.json.Encoder().encode_lines([sentence.to_dict() for sentence in marked])
        return "".join(f"{printable(str(sentence))}\n" for sentence in marked).encode()


def _warn(error: InputError) -> None:
    print(f"monogen: skipped {printable(str(error))}", file=sys.stderr)
