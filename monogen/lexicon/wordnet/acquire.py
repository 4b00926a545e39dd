"""Finding WordNet 3.0's database files on this machine, or fetching them without root."""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources.abc import Traversable
from pathlib import Path

from monogen.lexicon.wordnet.wndb import is_wordnet_30
from monogen.system.errors import MonogenError

SYSTEM_FOLDERS = ("/usr/share/wordnet", "/usr/local/share/wordnet", "/usr/local/WordNet-3.0/dict")
_DEBIAN_PACKAGES = ("wordnet-base", "wordnet-sense-index")
_SECONDS_A_COMMAND = 300
# In a process of its own, so that a network that swallows packets costs seconds, and no global is changed.
_NLTK_DOWNLOAD = (
    "import nltk, socket, sys; socket.setdefaulttimeout(10); "
    "nltk.download('wordnet', sys.argv[1], quiet=True, raise_on_error=True)"
)
_BY_HAND = (
    "unpack WordNet-3.0.tar.gz (wordnet.princeton.edu) or NLTK's wordnet.zip, "
    "set WNSEARCHDIR to the folder that holds data.noun, and run `monogen setup`"
)
# What to do about a failure of NLTK's downloader, by a phrase of its message.
_REMEDIES = {
    "NLTK_ALLOW_PROXIED_URLOPEN": "NLTK refuses a proxy; if you trust it, set NLTK_ALLOW_PROXIED_URLOPEN=1",
    "CERTIFICATE_VERIFY_FAILED": "this Python does not trust the server's certificate; on macOS run "
    "Install Certificates.command in its folder, or else set SSL_CERT_FILE to your certificates",
}


class _Failed(Exception):
    """A program that did not do its job, with its last words."""


def find_wordnet(cache: Path) -> Traversable:
    """The folder of WordNet 3.0's files. If the machine has none, they are downloaded into `cache`."""
    if chosen := chosen_wordnet():
        return chosen
    for folder in _copies(cache):
        if is_wordnet_30(folder):
            return folder
    failures = []
    for name, download in (("NLTK", _download_with_nltk), ("apt", _download_with_apt)):
        with tempfile.TemporaryDirectory(dir=cache, prefix="download-") as scratch:
            try:
                fetched = download(Path(scratch))
                if not is_wordnet_30(_opened(fetched)):
                    raise _Failed("what it fetched is not WordNet 3.0")
            except _Failed as failure:
                failures.append(f"{name}: {failure}")
                continue
            kept = cache / fetched.name
            if kept.exists():
                kept.rename(Path(scratch, "damaged"))
            return _opened(fetched.rename(kept))
    raise MonogenError(
        f"WordNet 3.0 is not on this machine and could not be downloaded. {'. '.join(failures)}. "
        f"Without a download: {_BY_HAND}"
    )


def chosen_wordnet() -> Traversable | None:
    """The copy that WNSEARCHDIR names, if that is set. A wrong one is an error."""
    if not (setting := os.environ.get("WNSEARCHDIR")):
        return None
    path = Path(setting).expanduser()
    folders = [folder for folder in (_opened(path), path / "dict") if folder.joinpath("data.noun").is_file()]
    if folders and is_wordnet_30(folders[0]):
        return folders[0]
    if not folders:
        fault = "holds no data.noun" if path.exists() else "does not exist"
    elif not folders[0].joinpath("index.sense").is_file():
        fault = "holds no index.sense"
    else:
        fault = "holds another version than WordNet 3.0, or damaged files"
    raise MonogenError(
        f"WNSEARCHDIR is {setting}, which {fault}; correct it, or unset it to download WordNet"
    )


def _copies(cache: Path) -> Iterator[Traversable]:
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
    try:
        _run(scratch, "apt-get", "download", *_DEBIAN_PACKAGES)
    except _Failed:
        # The system's package lists are missing or stale, and only root may update them: keep our own.
        (scratch / "lists" / "partial").mkdir(parents=True)
        apt = ("apt-get", "-o", f"Dir::State::Lists={scratch / 'lists'}", "-o", f"Dir::Cache={scratch}")
        with suppress(_Failed):  # one source that is down need not be WordNet's
            _run(scratch, *apt, "update")
        _run(scratch, *apt, "download", *_DEBIAN_PACKAGES)
    for package in sorted(scratch.glob("*.deb")):
        _run(scratch, "dpkg-deb", "-x", str(package), "root")
    return scratch / "root/usr/share/wordnet"


def _run(folder: Path, *command: str) -> None:
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_SECONDS_A_COMMAND,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise _Failed(f"no answer in {_SECONDS_A_COMMAND} seconds") from None
    except OSError as error:
        raise _Failed(f"this system cannot run {command[0]} ({error.strerror})") from None
    if result.returncode:
        said = result.stderr.strip().rpartition("\n")[2].removeprefix("ValueError: ")
        remedy = next((remedy for phrase, remedy in _REMEDIES.items() if phrase in result.stderr), None)
        raise _Failed(remedy or said or f"exit status {result.returncode}")
