"""Finding WordNet 3.0's database files on this machine, or fetching them without root."""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path

from monogen.errors import MonogenError
from monogen.lexicon.wndb import is_wordnet_30

SYSTEM_FOLDERS = ("/usr/share/wordnet", "/usr/local/share/wordnet", "/usr/local/WordNet-3.0/dict")
_DEBIAN_PACKAGES = ("wordnet-base", "wordnet-sense-index")
_SECONDS_A_COMMAND = 300
# In a process of its own, so that a network that swallows packets costs seconds, and no global is changed.
_NLTK_DOWNLOAD = (
    "import nltk, socket, sys; socket.setdefaulttimeout(10); "
    "nltk.download('wordnet', sys.argv[1], quiet=True)"
)


def find_wordnet(cache: Path) -> Traversable:
    """The folder of WordNet 3.0's files. If the machine has none, they are downloaded into `cache`."""
    for folder in _copies(cache):
        if is_wordnet_30(folder):
            return folder
    for download in (_download_with_nltk, _download_with_apt):
        with tempfile.TemporaryDirectory(dir=cache, prefix="download-") as scratch:
            fetched = download(Path(scratch))
            if is_wordnet_30(_opened(fetched)):
                kept = cache / fetched.name
                if kept.exists():
                    kept.rename(Path(scratch, "damaged"))
                return _opened(fetched.rename(kept))
    raise MonogenError(
        "WordNet 3.0 is not on this machine, and neither NLTK nor apt could download it: "
        "unpack it (wordnet.princeton.edu), set WNSEARCHDIR to its dict folder and run `monogen setup`"
    )


def _copies(cache: Path) -> Iterator[Traversable]:
    if chosen := os.environ.get("WNSEARCHDIR"):
        yield Path(chosen)
    yield from _nltk_layouts(cache)
    yield from map(Path, SYSTEM_FOLDERS)
    import nltk.data

    for folder in nltk.data.path:
        yield from _nltk_layouts(Path(folder, "corpora"))


def _nltk_layouts(folder: Path) -> tuple[Traversable, Traversable]:
    return folder / "wordnet", _opened(folder / "wordnet.zip")


def _opened(path: Path) -> Traversable:
    return zipfile.Path(path, "wordnet/") if zipfile.is_zipfile(path) else path


def _download_with_nltk(scratch: Path) -> Path:
    _run(scratch, sys.executable, "-c", _NLTK_DOWNLOAD, str(scratch))
    return scratch / "corpora" / "wordnet.zip"


def _download_with_apt(scratch: Path) -> Path:
    if not _run(scratch, "apt-get", "download", *_DEBIAN_PACKAGES):
        # The system's package lists are missing or stale, and only root may update them: keep our own.
        (scratch / "lists" / "partial").mkdir(parents=True)
        apt = ("apt-get", "-o", f"Dir::State::Lists={scratch / 'lists'}", "-o", f"Dir::Cache={scratch}")
        _run(scratch, *apt, "update")
        _run(scratch, *apt, "download", *_DEBIAN_PACKAGES)
    unpacked = [_run(scratch, "dpkg-deb", "-x", str(deb), "root") for deb in sorted(scratch.glob("*.deb"))]
    return scratch / ("root/usr/share/wordnet" if all(unpacked) else "incomplete")


def _run(folder: Path, *command: str) -> bool:
    try:
        subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_A_COMMAND,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
