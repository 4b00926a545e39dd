"""Where a dataset goes. All of it is written in a hidden folder and moved into place when complete."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from monogen.dataset.journal import holds_results
from monogen.errors import InputError, MonogenError
from monogen.files import blamed_on, is_compressed, open_draft, publish
from monogen.pairs import SPLITS, Split

_FILE_SUFFIXES = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
_OTHER_FORMATS = (".json", ".csv", ".tsv", ".txt", ".gz", ".zip", ".parquet", ".xml", ".xlsx", ".bz2", ".xz")


class Destination:
    """A JSONL file, or a folder with one for each split."""

    def __init__(self, out: str) -> None:
        self.name = out
        self.path = path = Path(out).expanduser().resolve()
        lower = out.lower()
        self.is_folder = not lower.endswith(_FILE_SUFFIXES)
        if not out or (self.is_folder and lower.endswith(_OTHER_FORMATS) and not path.is_dir()):
            raise MonogenError(f'cannot write "{out}": name a .jsonl or .jsonl.gz file, a folder, or -')
        if path.exists() and path.is_dir() != self.is_folder:
            kind = (
                "a file; name a .jsonl file or a folder"
                if self.is_folder
                else "a folder; choose another name"
            )
            raise MonogenError(f"{out} is {kind}")
        beside = path.with_name(f".{path.name}.partial") if path.name else path
        # Inside an existing folder: its parent may be read-only, or on another disk.
        self._work = path / ".monogen.partial" if path.is_dir() and not beside.is_dir() else beside
        self.journal = self._work / "journal"
        self.targets = {split: path / f"{split}.jsonl" if self.is_folder else path for split in SPLITS}
        self._drafts = self._work / "drafts"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other runs out. If the block fails, only the journal stays, and only if it holds work."""
        with blamed_on(self.name, self._work):
            self._work.mkdir(parents=True, exist_ok=True)
            try:
                lock = FileLock(self._work / "lock").acquire(blocking=False)
            except Timeout:
                raise MonogenError(
                    f"another run is writing {self.name}; wait for it, or choose another -o"
                ) from None
            with lock:
                try:
                    shutil.rmtree(self._drafts, ignore_errors=True)
                    self._drafts.mkdir()
                    yield
                    self.journal.unlink()
                except InputError:  # the input has to change, so there is nothing to resume
                    self.journal.unlink(missing_ok=True)
                    raise
                finally:
                    with suppress(OSError):
                        shutil.rmtree(self._drafts if holds_results(self.journal) else self._work)

    def draft(self, split: Split) -> Path:
        return self._drafts / self.targets[split].name

    def write(self, lines: Iterable[tuple[Split, bytes]]) -> None:
        compressed = not self.is_folder and is_compressed(self.name)
        with ExitStack() as stack:
            files = {
                draft: stack.enter_context(open_draft(draft, compressed=compressed))
                for draft in {self.draft(split) for split in SPLITS}
            }
            write = {split: files[self.draft(split)].write for split in SPLITS}
            for split, line in lines:
                write[split](line)

    def finish(self, documents: dict[str, str]) -> None:
        """Puts the pairs in place, with these other files for a folder."""
        for name, text in documents.items():
            (self._drafts / name).write_bytes(text.encode(errors="backslashreplace"))
        if self.is_folder:
            self.path.mkdir(exist_ok=True)
            publish({draft: self.path / draft.name for draft in sorted(self._drafts.iterdir())})
        else:
            publish({self.draft("train"): self.path})
