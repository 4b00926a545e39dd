"""The benchmarks' inputs, each built once and kept."""

import multiprocessing
import random
import shlex
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import cycle, islice
from pathlib import Path

import monogen
from benchmarks.speed import printers
from monogen.ccg import RawText, Sentence
from monogen.readers.stream import parse
from monogen.system.files import atomic_path

HELP_SENTENCES = 64_000


@dataclass
class Inputs:
    corpora: Path
    folder: Path
    scale: float

    def size(self, full: int) -> int:
        return max(round(full * self.scale), 1)

    def text(self, count: int) -> Path:
        """A seeded sample of the lines of the PMB's text."""
        return self._kept(f"{count}.txt", lambda path: _write(path, self._lines()[:count]))

    def derivations(self, count: int) -> Path:
        """Different sentences, parsed and saved as the PMB saves them."""

        def build(path: Path) -> None:
            parsed = monogen.parse(list(dict.fromkeys(line.strip() for line in self._lines())))
            derived = islice((sentence for sentence in parsed if sentence.derivation), count)
            _write(path, [printers.prolog(sentence, number) for number, sentence in enumerate(derived, 1)])

        return self._kept(f"{count}.tags", build)

    def trees(self, count: int) -> Path:
        source = self.derivations(self.size(HELP_SENTENCES))

        def build(path: Path) -> None:
            sentences = enumerate(islice(monogen.read(source), count), 1)
            _write(path, [printers.auto(sentence, number) for number, sentence in sentences])

        return self._kept(f"{count}.auto", build)

    def long_trees(self) -> Path:
        """Of the news, the abstracts and the terms of service."""
        source = self.real_text()

        def build(path: Path) -> None:
            parsed = (each for each in parse(_read(source).splitlines()) if each.derivation)
            _write(path, [printers.auto(sentence, number) for number, sentence in enumerate(parsed, 1)])

        return self._kept(f"{source.stem}.auto", build)

    def peer_trees(self, every: Path, peer: str) -> tuple[Path, Path]:
        """Those of the trees that the peer can polarize: in our spelling and in its own."""
        name = f"{every.stem}-{sha256(peer.encode()).hexdigest()[:8]}"

        def in_braces(source: Path) -> Path:
            return self._kept(
                f"{source.stem}.easyccg", lambda path: _write(path, [printers.with_braces(_read(source))])
            )

        def build(path: Path) -> None:
            command = [*shlex.split(peer), str(in_braces(every))]
            printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
            done = {f"ID={line.split()[0]}\n" for line in printed.splitlines() if line.strip()}
            lines = _read(every).splitlines(keepends=True)
            _write(path, [id + tree for id, tree in zip(lines[::2], lines[1::2], strict=True) if id in done])

        ours = self._kept(f"{name}.auto", build)
        return ours, in_braces(ours)

    def release(self, count: int) -> Path:
        """A zip in the layout of PMB 4. It needs more sentences than there are, so they repeat."""
        source = self.derivations(self.size(HELP_SENTENCES))

        def documents() -> Iterator[tuple[int, Sentence]]:
            return enumerate(islice(cycle(monogen.read(source)), count))

        def build(path: Path) -> None:
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                for number, sentence in documents():
                    tier = "silver" if number % 11 else "gold"
                    folder = f"pmb/data/en/{tier}/p{number % 100:02}/d{number // 100:04}"
                    archive.writestr(f"{folder}/en.met", "language: en\n")
                    archive.writestr(f"{folder}/en.parse.tags", printers.prolog(sentence))
                    archive.writestr(f"{folder}/en.raw", f"{sentence.text}\n")

        return self._kept(f"{count}.zip", build)

    def pairs(self, count: int) -> Path:
        """A seeded sample of HELP, so that the pairs are not of monogen's making."""
        return self._kept(f"{count}.jsonl", lambda path: _write(path, self._lines("nli/help.jsonl")[:count]))

    def real_text(self) -> Path:
        """A seeded sample of the news, the abstracts and the terms of service, one sentence a line."""

        def build(path: Path) -> None:
            names = ("news", "biomedical", "legal")
            paragraphs = [line for name in names for line in self._lines(f"real/{name}.txt")]
            random.Random(0).shuffle(paragraphs)
            texts = (RawText("", line, True) for line in paragraphs[: self.size(len(paragraphs))])
            _write(path, [f"{sentence.text}\n" for sentence in parse(texts)])

        return self._kept(f"real-{self.scale}.txt", build)

    def _lines(self, name: str = "text/pmb-2.1.0.txt") -> list[str]:
        with (self.corpora / name).open(encoding="utf-8") as file:
            lines = [line.rstrip() + "\n" for line in file]
        random.Random(0).shuffle(lines)
        return lines

    def _kept(self, name: str, build: Callable[[Path], None]) -> Path:
        path = self.folder / name
        if not path.exists():
            print(f"building {path}", file=sys.stderr)
            with atomic_path(path) as draft:
                # In a process of its own: a command's peak memory starts at that of the process that ran it.
                process = multiprocessing.get_context("fork").Process(target=build, args=(Path(draft),))
                process.start()
                process.join()
                if process.exitcode:
                    sys.exit(f"could not build {path}")
        return path


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _write(path: Path, pieces: list[str]) -> None:
    path.write_text("".join(pieces), encoding="utf-8")
