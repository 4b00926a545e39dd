"""``monogen polarize``: arrows on every word."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from monogen.cli import options
from monogen.cli.sentences import through, typed
from monogen.system.errors import MonogenError
from monogen.system.terminal import report_skipped

if TYPE_CHECKING:
    from monogen.ccg import RawText, Sentence
    from monogen.render.query import Query
    from monogen.render.view import View
    from monogen.settings import Settings


class Format(StrEnum):
    """Each is the module of that name in monogen.render, with its `draw` and `document`."""

    TEXT = "text"
    TREE = "tree"
    JSON = "json"
    SVG = "svg"
    HTML = "html"
    LATEX = "latex"


_BY_EXTENSION = {
    "text": Format.TEXT,
    "json": Format.JSON,
    "svg": Format.SVG,
    "html": Format.HTML,
    "latex": Format.LATEX,
}


def polarize(
    inputs: options.Inputs = None,
    text: Annotated[
        list[str] | None, Option(metavar="SENTENCE", help="A sentence to mark; repeatable.")
    ] = None,
    format: Annotated[
        Format | None,
        Option(case_sensitive=False, help="How to print. [default: by OUT's extension, or text]"),
    ] = None,
    out: Annotated[str, Option("--output", "-o", metavar="OUT", help="The file to write.")] = "-",
    explain: Annotated[
        bool, Option("--explain", help="Say what made each mark, and which entries are lacking.")
    ] = False,
    where: Annotated[
        list[str] | None,
        Option(
            metavar="CONDITIONS",
            help="Keep sentences where one word or phrase meets them all, as in 'category=noun depth>=2'. "
            "Keys: operator, polarity, depth, category, word, lemma, semtag, sense.",
        ),
    ] = None,
    width: Annotated[
        int | None,
        Option(min=1, metavar="N", help="A tree's width: columns, pixels (svg, html) or points (latex)."),
    ] = None,
    color: Annotated[
        bool | None, Option(help="Colour the arrows. [default: at a terminal, unless NO_COLOR is set]")
    ] = None,
    senses: Annotated[bool, Option("--senses", help="Fill in missing WordNet senses by Lesk.")] = False,
    strawson: Annotated[
        bool,
        Option(
            "--strawson",
            help="Also mark what holds once presuppositions are granted: "
            "only, sorry, superlatives, plural definites.",
        ),
    ] = False,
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
    """Mark each word and phrase: up, down, non-monotone or unknown."""
    from monogen.system.parallel import use_one_thread

    use_one_thread()

    from monogen.cli.outputs import named_format
    from monogen.readers import ErrorLog, is_read_in_folder, split
    from monogen.render.view import View
    from monogen.settings import Settings
    from monogen.system.files import open_output, protect_inputs

    if not inputs and not text:
        raise MonogenError('nothing to mark: name a file, or give --text "No dog barked."')
    settings = Settings.load(parser=parser, model=model, operators=operators)
    protect_inputs(inputs or [], [out], is_read=lambda name: is_read_in_folder(name, input_format))
    protect_inputs(settings.files, [out])
    advice = "name a .txt, .jsonl, .svg, .html or .tex file"
    format = format or _BY_EXTENSION[named_format(out, *_BY_EXTENSION, advice=advice)]
    is_terminal = out == "-" and sys.stdout.isatty()
    if color is None:
        color = is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if width is None and format is Format.TREE and out == "-":
        width = _columns()
    view = View(width, color, senses, explain, _query(where), settings.operators)
    job = _Job(format, view, settings, strawson)

    drawings: Iterator[Any] = iter(job(typed(text)) if text else [])
    if inputs:
        chunks = split(
            *inputs, format=input_format, tiers=tier, field=field, encoding=encoding, on_notice=report_skipped
        )
        drawings = chain(
            drawings, through(job, chunks, ErrorLog(inputs, strict=strict, on_error=report_skipped), workers)
        )
    first = list(islice(drawings, 1))  # so that a fault in the input comes before any header
    with open_output(out) as output:
        output.writelines(map(str.encode, _renderer(format).document(chain(first, drawings))))
    if where and not first:
        print("monogen: no sentence has a word or phrase that meets --where", file=sys.stderr)


@dataclass(frozen=True)
class _Job:
    """Turns sentences into what is printed for them."""

    format: Format
    view: View
    settings: Settings
    strawson: bool

    def __call__(self, items: list[Sentence | RawText]) -> list[Any]:
        sentences = self.settings.parse(items)
        if self.view.senses:
            from monogen.lexicon.words import with_senses

            sentences = map(with_senses, sentences)
        marked = [self.settings.polarize(sentence, strawson=self.strawson) for sentence in sentences]
        if self.view.where:
            marked = list(filter(self.view.where.find, marked))
        draw = _renderer(self.format).draw
        return [draw(sentence, self.view) for sentence in marked]


def _renderer(format: Format) -> Any:
    return import_module(f"monogen.render.{format}")


def _query(where: list[str] | None) -> Query | None:
    if not where:
        return None
    from monogen.render.query import parse_query

    return parse_query(*where)


def _columns() -> int | None:
    import shutil

    return shutil.get_terminal_size((0, 0)).columns or None
