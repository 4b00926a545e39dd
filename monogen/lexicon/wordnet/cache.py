"""WordNet compiled into one SQLite file, which opens at once."""

import os
import sqlite3
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from importlib.resources.abc import Traversable
from pathlib import Path

import msgspec

from monogen.lexicon.wordnet.wndb import Database
from monogen.system.errors import MonogenError

# A new layout takes a new name, so that two releases can share a cache.
FILE_NAME = "wordnet-3.0-layout-1.sqlite"
_HEADER_BYTES = 100
_CHECKSUM = slice(68, 72)  # the header's "application id", which SQLite leaves to us
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    CREATE TABLE synsets (name TEXT PRIMARY KEY, record BLOB);
    CREATE TABLE lemmas (lemma TEXT, pos TEXT, senses BLOB, PRIMARY KEY (lemma, pos)) WITHOUT ROWID;
    CREATE TABLE irregular (form TEXT, pos TEXT, lemma TEXT, PRIMARY KEY (form, pos, lemma)) WITHOUT ROWID;
"""


def compiled_wordnet() -> Path:
    """The compiled file, made first if there is no sound one."""
    for folder in _folders():
        if _is_sound(folder / FILE_NAME):
            return folder / FILE_NAME
    from filelock import FileLock

    from monogen.lexicon.wordnet.acquire import find_wordnet

    folder = cache_folder()
    path = folder / FILE_NAME
    with FileLock(folder / "wordnet.lock"):
        if not _is_sound(path):  # another first run may have made it while we waited
            print(f"monogen: setting up WordNet 3.0 in {folder} (once)", file=sys.stderr)
            _compile(find_wordnet(folder), path)
    return path


def cache_folder() -> Path:
    """The first of the cache's places that can be written to."""
    for folder in _folders():
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    raise MonogenError(
        "there is nowhere to keep WordNet: set MONOGEN_CACHE to a folder that you can write to"
    )


def _folders() -> Iterator[Path]:
    if chosen := os.environ.get("MONOGEN_CACHE"):
        yield Path(chosen).absolute()
        return
    from platformdirs import user_cache_path

    yield user_cache_path("monogen")
    # For a read-only home. Anyone can make a folder of this name, so only our own is trusted.
    user = os.getuid() if hasattr(os, "getuid") else 0
    spare = Path(tempfile.gettempdir(), f"monogen-{user}")
    if not os.path.lexists(spare) or spare.lstat().st_uid == user:
        yield spare


def _is_sound(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
        return header.startswith(b"SQLite format 3") and header[_CHECKSUM] == _checksum(path)
    except OSError:
        return False


def _checksum(path: Path) -> bytes:
    checksum = 0
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while block := file.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)


def _compile(source: Traversable, path: Path) -> None:
    partial = path.with_suffix(".partial")  # one name will do: we hold the lock
    partial.unlink(missing_ok=True)
    encode = msgspec.msgpack.encode
    try:
        database = Database(source)
        with closing(sqlite3.connect(partial)) as sql, sql:
            sql.executescript(_SCHEMA)
            sql.executemany(
                "INSERT INTO synsets VALUES (?, ?)", ((s.name, encode(s)) for s in database.synsets())
            )
            lemmas = ((lemma, pos, encode(senses)) for lemma, pos, senses in database.lemmas())
            sql.executemany("INSERT INTO lemmas VALUES (?, ?, ?)", lemmas)
            sql.executemany("INSERT OR IGNORE INTO irregular VALUES (?, ?, ?)", database.irregular_forms())
        with partial.open("r+b") as file:
            file.seek(_CHECKSUM.start)
            file.write(_checksum(partial))
        partial.replace(path)
    except sqlite3.Error as error:
        raise MonogenError(f"cannot write {path} ({error}): free some space, or set MONOGEN_CACHE") from error
    except (ValueError, LookupError) as error:
        raise MonogenError(
            f"the WordNet in {source} is damaged: remove it and run `monogen setup`"
        ) from error
    finally:
        partial.unlink(missing_ok=True)
