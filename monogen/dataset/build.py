"""A run from the command line: files in, a dataset out."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

from monogen import readers
from monogen.dataset.candidates import Candidates
from monogen.dataset.destination import Destination
from monogen.dataset.journal import Journal, holds_results
from monogen.dataset.licences import Licences, short_name
from monogen.dataset.offers import Batch
from monogen.dataset.ownership import card_names
from monogen.dataset.progress import Progress, say
from monogen.dataset.run import CHUNK_SENTENCES, filling, reporting, selected, selection_for
from monogen.lexicon.wordnet.examples import usage_examples
from monogen.pairs import SPLITS, Split, pair_files
from monogen.pairs.keys import digest
from monogen.system.errors import InputError, MonogenError
from monogen.system.files import StrPath, is_stream, open_output, protect_inputs
from monogen.system.parallel import batched, ordered_map

# Figures for the card, from the (premise, hypothesis, label) of the train and the test split.
Auditor = Callable[[Iterable[tuple[str, str, str]], Iterable[tuple[str, str, str]]], dict[str, Any] | None]


@dataclass(frozen=True)
class Inputs:
    paths: list[str]  # none: WordNet's usage examples
    format: str | None = None
    tiers: list[str] | None = None
    field: str | None = None
    strict: bool = False
    licence: str | None = None
    encoding: str | None = None
    keep: Sequence[str] = ()
    group: str | None = None

    def chunks(self) -> Iterator[readers.Chunk]:
        if self.paths:
            return readers.split(
                *self.paths,
                format=self.format,
                tiers=self.tiers,
                field=self.field,
                encoding=self.encoding,
                keep=self.keep,
                group=self.group,
                size=CHUNK_SENTENCES,
                on_notice=lambda notice: say(f"warning: {notice}"),
            )
        if self.keep:
            raise MonogenError("WordNet's examples have no column to keep; leave out --keep, or give a table")
        if self.group:
            raise MonogenError(
                "WordNet's examples have no column to group by; leave out --group, or give a table"
            )
        examples = (readers.Record("text", "WordNet", 0, text.id, text.text) for text in usage_examples())
        return batched(examples, CHUNK_SENTENCES)


class Build:
    def __init__(
        self,
        inputs: Inputs,
        candidates: Candidates,
        *,
        exclude: list[str],
        workers: int | None,
        scheduler: str | None,
    ) -> None:
        self._inputs = inputs
        self._candidates = candidates
        self._exclude = exclude
        self._chunks = inputs.chunks()
        # With a fill, WordNet's examples are read only as far as it needs them.
        self._has_input = bool(inputs.paths or not candidates.recipe.fill)
        self._selection = selection_for(candidates, exclude)
        self._work = partial(ordered_map, candidates.from_records, workers=workers, scheduler=scheduler)
        self._filling = partial(filling, candidates, self._selection, workers, scheduler)
        self._progress = Progress(self._selection.tally, candidates)
        self._errors = readers.ErrorLog(inputs.paths, strict=inputs.strict, on_error=self._progress.warn)
        self._licences = Licences(inputs.paths, inputs.licence)

    def write(self, out: str, *, resume: bool, overwrite: bool, skipped: str | None, audit: Auditor) -> None:
        if skipped:
            others = [out] if is_stream(out) else Destination(out, overwrite=overwrite).files
            self._protect_inputs([skipped, *others])
        with reporting(self._selection, skipped):
            self._write(out, resume, overwrite, audit)

    def _write(self, out: str, resume: bool, overwrite: bool, audit: Auditor) -> None:
        if not is_stream(out):
            destination = Destination(out, overwrite=overwrite)
            try:
                self._store(destination, resume, audit)
            except KeyboardInterrupt:
                if holds_results(destination.journal):
                    say("stopped; the same command with --resume goes on from here")
                raise
        elif resume:
            raise MonogenError("--resume needs a file or folder for -o")
        else:
            self._protect_inputs([out])
            with open_output(out) as file, closing(self._lines(self._work(self._chunks))) as lines:
                file.writelines(line for _, line in lines)
        self._progress.finish(self._candidates.recipe, None if is_stream(out) else out)

    def _store(self, destination: Destination, resume: bool, audit: Auditor) -> None:
        self._protect_inputs(destination.files)
        destination.protect_foreign_files()
        with destination.claimed():
            if resume and not holds_results(destination.journal):
                say("no stopped run to resume; starting from the beginning")
                resume = False
            journal = Journal(destination.journal, self._fingerprint(), resume=resume)
            with closing(self._lines(journal.results(self._watched(), self._work))) as lines:
                destination.write(lines)
            if not self._selection.tally.pairs and destination.holds_data:
                self._progress.summarise()
                raise InputError(f"no sentence gave a pair, so {destination.name} is left as it was")
            destination.finish(self._card(destination, audit) if destination.is_folder else {})

    def _protect_inputs(self, outputs: Sequence[StrPath]) -> None:
        protect_inputs(
            self._inputs.paths,
            outputs,
            is_read=lambda name: readers.is_read_in_folder(name, self._inputs.format),
        )
        excluded = [file for path in self._exclude for file in pair_files(path, everything=True)]
        protect_inputs([*excluded, *self._candidates.settings.files], outputs)

    def _lines(self, results: Generator[bytes, None, None]) -> Generator[tuple[Split, bytes], None, None]:
        with self._progress.shown():
            if self._has_input:
                yield from selected(results, self._selection, self._report)
                self._errors.finish()
            for line in self._filling():
                self._progress.update()
                yield line

    def _report(self, batch: Batch) -> None:
        self._errors.add(batch.read, [InputError(*error) for error in batch.malformed])
        for failure in batch.failures:
            if self._inputs.strict:
                raise MonogenError(f"{failure}; please report this, and run without --strict to skip it")
            self._progress.warn(f"{failure}; please report this")
        self._progress.update()

    def _watched(self) -> Iterator[readers.Chunk]:
        for chunk in self._chunks:
            self._licences.note(chunk)
            yield chunk

    def _fingerprint(self) -> dict[str, str]:
        """All that decides the pairs, but for the input."""
        candidates = self._candidates
        return {
            "version of monogen": version("monogen"),
            "--recipe": candidates.recipe.to_yaml(),
            "--seed": str(candidates.seed),
            **candidates.settings.fingerprint(),
            "--group": self._inputs.group or "",
            "--skipped": str(candidates.explains),
            "--verify": str(bool(candidates.judge)),
            "--exclude": digest(b"".join(sorted(self._selection.excluded))).hex(),
        }

    def _card(self, destination: Destination, audit: Auditor) -> dict[str, str]:
        from monogen.dataset.card import Card, first_pair, labelled_texts
        from monogen.dataset.parquet_copies import COPIES, holds_dates, write_copy

        candidates, tally = self._candidates, self._selection.tally
        settings = {
            "seed": str(candidates.seed),
            **candidates.settings.described(),
            "labels confirmed by parsing each pair afresh": "yes" if candidates.judge else "no",
            "sentences excluded": ", ".join(map(short_name, self._exclude)) or "none",
        }
        figures = None
        if tally.count(split="train") and tally.count(split="test"):
            figures = audit(
                labelled_texts(destination.draft("train")), labelled_texts(destination.draft("test"))
            )
        example = first_pair(map(destination.draft, SPLITS))
        copies = COPIES if holds_dates(map(destination.draft, SPLITS)) else {}
        card = Card(candidates.recipe, settings, tally, self._licences.sources(), figures, example, copies)
        for split, name in copies.items():
            write_copy(destination.draft(split), destination.draft(split).with_name(name), card.features)
        return card.documents(card_names(destination.path))
