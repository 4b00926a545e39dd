"""Takes each sentence of ``--text`` and of the inputs through a job, in order."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from monogen.system.errors import InputError

if TYPE_CHECKING:
    from monogen.ccg import RawText, Sentence
    from monogen.readers import Chunk, ErrorLog

    Job: TypeAlias = Callable[[list[Sentence | RawText]], list[Any]]


def typed(texts: list[str]) -> list[Sentence | RawText]:
    from monogen.ccg import RawText

    # An argument can hold bytes that are not text.
    return [
        RawText(str(number), text.encode(errors="replace").decode()) for number, text in enumerate(texts, 1)
    ]


def through(job: Job, chunks: Iterator[Chunk], log: ErrorLog, workers: int | None) -> Iterator[Any]:
    """The job runs in whichever process gets the chunk."""
    from monogen.system.parallel import ordered_map

    for results, count, errors in ordered_map(partial(_decoded, job), chunks, workers=workers):
        log.add(count, errors)
        yield from results
    log.finish()


def _decoded(job: Job, chunk: Chunk) -> tuple[list[Any], int, list[InputError]]:
    from monogen.readers import decode

    decoded = decode(chunk)
    return job(decoded.items), len(decoded.items), decoded.errors
