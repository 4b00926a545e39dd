"""Small tables of text, which a terminal and a page show alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from monogen.system.terminal import printable


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def is_numeric(self, column: int) -> bool:
        return column > 0 and not any(character.isalpha() for row in self.rows for character in row[column])


def percent(share: float) -> str:
    return f"{share:.1%}"


def percent_range(interval: Sequence[float]) -> str:
    return f"{100 * interval[0]:.1f}–{interval[1]:.1%}"


def print_tables(tables: Iterable[Table]) -> None:
    from rich import box, console, table

    screen = console.Console(markup=False, highlight=False, emoji=False)
    if not screen.is_terminal:
        screen.width = 120
    for shown in tables:
        drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=any(shown.header))
        for column, name in enumerate(shown.header):
            drawn.add_column(
                printable(name), justify="right" if shown.is_numeric(column) else "left", overflow="fold"
            )
        for row in shown.rows:
            drawn.add_row(*map(printable, row))
        screen.print(printable(shown.title), style="bold")
        screen.print(drawn)
        if shown.note:
            screen.print(printable(shown.note), style="dim")
        screen.print()
