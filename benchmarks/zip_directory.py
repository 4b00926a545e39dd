"""The memory that `zipfile.ZipFile` and monogen's reader need to open a zip laid out as a PMB release."""

import argparse
import tracemalloc
import zipfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from monogen.readers.archive import Archive

_WANTED = ("en.raw", "en.parse.tags", "en.drs.xml", "en.drs.sbn")
_FILES = (*_WANTED, "en.drs.clf", "en.met", "en.status", "en.tok.iob", "en.tok.off")
_ENGLISH_DOCUMENTS = 294_304  # in release 4.0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=10_000)
    documents = parser.parse_args().documents
    readers: dict[str, Callable[[IO[bytes]], object]] = {
        "zipfile": zipfile.ZipFile,
        "monogen": lambda file: Archive("pmb.zip", file, _WANTED.__contains__),
    }
    with TemporaryDirectory() as folder:
        path = Path(folder, "pmb.zip")
        with zipfile.ZipFile(path, "w") as archive:
            for number in range(documents):
                for name in _FILES:
                    archive.writestr(f"pmb/data/en/silver/p{number % 100:02}/d{number // 100:04}/{name}", "x")
        for name, reader in readers.items():
            with path.open("rb") as file:
                tracemalloc.start()
                reader(file)
                megabytes = tracemalloc.get_traced_memory()[1] / 1e6
                tracemalloc.stop()
            release = megabytes * _ENGLISH_DOCUMENTS / documents
            print(f"{name}: {megabytes:.0f} MB; at this rate, {release:,.0f} MB for a release's English part")


if __name__ == "__main__":
    main()
