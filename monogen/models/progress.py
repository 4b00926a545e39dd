"""Progress on standard error: a bar in a terminal, a line each tenth in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int, str], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=total)

        def report(done: int, remark: str) -> None:
            bar.update(task, completed=done, description=f"{title} {remark}")
            if not console.is_terminal and total >= 100 and done % (total // 10) == 0:
                print(f"{title} {done:,}/{total:,} {remark}".rstrip(), file=sys.stderr, flush=True)

        yield report
