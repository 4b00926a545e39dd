"""A run from Python: sentences in, pairs out, lazily."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count, islice

import msgspec

from monogen.ccg import RawText, Sentence
from monogen.dataset.candidates import Candidates
from monogen.dataset.exclusion import excluded_keys
from monogen.dataset.filling import filling_sentences, has_plain_words
from monogen.dataset.holdout import check_operators
from monogen.dataset.offers import Batch
from monogen.dataset.selection import Selection
from monogen.pairs import Pair, Split
from monogen.polarity import load_operators
from monogen.system.errors import MonogenError
from monogen.system.files import StrPath, open_output
from monogen.system.parallel import batched, ordered_map
from monogen.system.terminal import printable

CHUNK_SENTENCES = 200


def generate(
    sentences: Iterable[RawText | Sentence],
    candidates: Candidates,
    *,
    exclude: StrPath | Iterable[StrPath],
    workers: int | None,
    scheduler: str | None,
    skipped: StrPath | None,
) -> Iterator[Pair]:
    selection = selection_for(candidates, exclude)
    chunks = _chunks(sentences)
    results = ordered_map(candidates.from_sentences, chunks, workers=workers, scheduler=scheduler)
    decode = msgspec.json.Decoder(Pair).decode

    def pairs() -> Iterator[Pair]:
        with reporting(selection, skipped):
            yield from (decode(line) for _, line in selected(results, selection, _log_failures))
            yield from (decode(line) for _, line in filling(candidates, selection, workers, scheduler))

    return pairs()


@contextmanager
def reporting(selection: Selection, path: StrPath | None) -> Iterator[None]:
    """Writes the sentences that give nothing. A run that ends for want of any pair needs them most."""
    if path is None:
        yield
        return
    failure: BaseException | None = None
    with open_output(path) as file:
        selection.on_skipped = lambda report: file.write(msgspec.json.encode(report) + b"\n")
        try:
            yield
        except (MonogenError, GeneratorExit) as error:
            if not selection.tally.read:
                raise
            failure = error
    if failure:
        raise failure


def selection_for(candidates: Candidates, exclude: StrPath | Iterable[StrPath]) -> Selection:
    if candidates.recipe.holdout.operators:
        check_operators(candidates.recipe.holdout, candidates.settings.operators or load_operators())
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
                break
    yield from selection.finish()


def filling(
    candidates: Candidates, selection: Selection, workers: int | None, scheduler: str | None
) -> Iterator[tuple[Split, bytes]]:
    """The lines that make up the recipe's `fill`, once the input has given all that it can."""
    if selection.shortfall:
        recipe = candidates.recipe
        is_long = max(recipe.quotas.steps, default=0) > 2
        offered = filling_sentences(for_tests=recipe.splits.test == 1, for_long_chains=is_long)
        sentences = list(filter(has_plain_words, offered))
        selection.start_filling(len(sentences))
        chunks = batched(sentences, CHUNK_SENTENCES)
        results = ordered_map(candidates.from_sentences, chunks, workers=workers, scheduler=scheduler)
        yield from selected(results, selection, _log_failures)


def _chunks(sentences: Iterable[RawText | Sentence]) -> Iterator[list[Sentence | RawText]]:
    """Small at first, so that the first pair does not wait for a slow source."""
    items = iter(sentences)
    for step in count(1):
        if not (chunk := list(islice(items, min(step * step, CHUNK_SENTENCES)))):
            return
        yield chunk


def _log_failures(batch: Batch) -> None:
    for failure in batch.failures:
        import logging

        logging.getLogger("monogen").warning("%s", printable(failure))
