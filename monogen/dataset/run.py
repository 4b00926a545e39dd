"""A run from Python: sentences in, pairs out, lazily."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path

import msgspec

from monogen.ccg import RawText, Sentence
from monogen.dataset.candidates import Candidates, Judge
from monogen.dataset.exclusion import excluded_keys
from monogen.dataset.holdout import check_operators
from monogen.dataset.offers import Batch
from monogen.dataset.recipe import RecipeLike, load_recipe
from monogen.dataset.selection import Selection
from monogen.files import StrPath
from monogen.pairs import Pair, Split
from monogen.parallel import ordered_map
from monogen.polarity import Operators, load_operators
from monogen.terminal import printable

CHUNK_SENTENCES = 200


def generate(
    sentences: Iterable[str | RawText | Sentence],
    *,
    seed: int = 0,
    recipe: RecipeLike = "default",
    exclude: StrPath | Iterable[StrPath] = (),
    workers: int | None = 1,
    scheduler: str | None = None,
    verify: Judge | None = None,
    parser: str = "builtin",
    model: StrPath | None = None,
    operators: Operators | None = None,
) -> Iterator[Pair]:
    """The pairs that ``monogen generate`` would write, in the same order. A string is one sentence.

    The settings are checked at the call; the sentences are read only as pairs are asked for.
    """
    candidates = Candidates(
        load_recipe(recipe), seed, parser, Path(model) if model else None, operators, verify
    )
    selection = selection_for(candidates, exclude)
    chunks = _chunks([sentences] if isinstance(sentences, str | RawText | Sentence) else sentences)
    results = ordered_map(candidates.from_sentences, chunks, workers=workers, scheduler=scheduler)
    decode = msgspec.json.Decoder(Pair).decode
    return (decode(line) for _, line in selected(results, selection, _log_failures))


def selection_for(candidates: Candidates, exclude: StrPath | Iterable[StrPath]) -> Selection:
    if candidates.recipe.holdout.operators:
        check_operators(candidates.recipe.holdout, candidates.operators or load_operators())
    return Selection(candidates.recipe, candidates.seed, excluded_keys(exclude))


def selected(
    results: Generator[bytes, None, None], selection: Selection, on_batch: Callable[[Batch], None]
) -> Generator[tuple[Split, bytes], None, None]:
    """The lines of the dataset. The workers are stopped as soon as no more are wanted."""
    with closing(results):
        for batch in map(Batch.unpack, results):
            lines = list(selection.select(batch))
            on_batch(batch)
            yield from lines
            if selection.is_full:
                return


def _chunks(sentences: Iterable[str | RawText | Sentence]) -> Iterator[list[Sentence | RawText]]:
    """Small at first, so that the first pair does not wait for a slow source."""
    items = (
        RawText(str(number), item) if isinstance(item, str) else item
        for number, item in enumerate(sentences, 1)
    )
    for step in count(1):
        if not (chunk := list(islice(items, min(step * step, CHUNK_SENTENCES)))):
            return
        yield chunk


def _log_failures(batch: Batch) -> None:
    for failure in batch.failures:
        import logging

        logging.getLogger("monogen").warning("%s", printable(failure))
