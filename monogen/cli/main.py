"""The ``monogen`` command. Each command imports what it needs when it runs, so that start-up stays quick."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from monogen.system.errors import MonogenError
from monogen.system.parallel import collect_less_often
from monogen.system.terminal import printable

# Each is the function of that name in the module of that name.
COMMANDS: list[str] = [
    "generate",
    "polarize",
    "claims",
    "label",
    "learn",
    "audit",
    "review",
    "export",
    "train",
    "evaluate",
    "serve",
    "setup",
]

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _name in COMMANDS:
    app.command()(getattr(import_module(f"monogen.cli.{_name}"), _name))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from monogen import __version__

        print(f"monogen {__version__}")
        raise typer.Exit


@app.callback()
def monogen(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Make training data for natural language inference by monotonicity."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # arrows, whatever the locale
    collect_less_often()
    try:
        try:
            app()
        finally:
            gc.freeze()  # or Python searches every cache and library for cycles on its way out
            sys.stdout.flush()
    except (MonogenError, OSError) as error:
        # What is left in the buffer cannot be written, and Python would say so again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"monogen: {printable(_describe(error))}")


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
