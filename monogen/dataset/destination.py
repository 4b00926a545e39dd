"""Where a dataset goes. All of it is written in a hidden folder and moved into place when complete."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from monogen.dataset.journal import holds_results
from monogen.dataset.ownership import card_names, is_foreign
from monogen.dataset.parquet_copies import COPIES
from monogen.pairs import SPLITS, Split
from monogen.system.errors import InputError, MonogenError
from monogen.system.files import blamed_on, is_compressed, locked, open_draft, publish

_FILE_SUFFIXES = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
_OTHER_FORMATS = (".json", ".csv", ".tsv", ".txt", ".gz", ".zip", ".parquet", ".xml", ".xlsx", ".bz2", ".xz")


class Destination:
    """A JSONL file, or a folder with one for each split."""

    def __init__(self, out: str, *, overwrite: bool = False) -> None:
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
        self._overwrite = overwrite
        self._own: set[tuple[Path, int, int]] = set()  # files found to be ours, with their size and time

    @property
    def files(self) -> list[Path]:
        """All that a run writes."""
        others = [*card_names(self.path), *COPIES.values()] if self.is_folder else []
        return [*dict.fromkeys(self.targets.values()), *(self.path / name for name in others)]

    @property
    def holds_data(self) -> bool:
        return any(path.is_file() and path.stat().st_size for path in self.targets.values())

    def protect_foreign_files(self) -> None:
        """The user named the folder and not the files in it, so only ours may be replaced unasked."""
        if self._overwrite or not self.is_folder:
            return
        found = [(path, path.stat().st_size, path.stat().st_mtime_ns) for path in self.files if path.exists()]
        if names := [file[0].name for file in found if file not in self._own and is_foreign(file[0])]:
            raise MonogenError(
                f"{self.name} holds {', '.join(names)}, which monogen did not write; "
                "choose another -o, or give --overwrite to replace what is there"
            )
        self._own.update(found)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps other runs out. If the block fails, only the journal stays, and only if it holds work."""
        refusal = f"another run is writing {self.name}; wait for it, or choose another -o"
        with blamed_on(self.name, self._work), locked(self._work / "lock", refusal):
            try:
                shutil.rmtree(self._drafts, ignore_errors=True)
                self._drafts.mkdir()
                yield
                self.journal.unlink(missing_ok=True)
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
        self.protect_foreign_files()  # again: one may have come during the run
        if self.is_folder:
            self.path.mkdir(exist_ok=True)
            stale = [name for name in COPIES.values() if not (self._drafts / name).exists()]
            publish({draft: self.path / draft.name for draft in sorted(self._drafts.iterdir())})
            for name in stale:
                (self.path / name).unlink(missing_ok=True)
        else:
            publish({self.draft("train"): self.path})
