"""What makes two sentences the same one, and a compact record of those already seen."""

import re
import unicodedata
from collections import defaultdict
from hashlib import blake2b

_BUCKET_BYTES = 2
_REST_BYTES = 8
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ASCII_NOT_A_LETTER = bytes(code for code in range(128) if not chr(code).isalnum())


def normalise(text: str) -> str:
    """The text with case, accents, punctuation and spacing aside."""
    if text.isascii():
        return text.encode().lower().translate(None, _ASCII_NOT_A_LETTER).decode()
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())


def digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_BUCKET_BYTES + _REST_BYTES).digest()


def sentence_key(text: str) -> bytes:
    return digest(normalise(text).encode())


def draw(key: bytes, seed: int, purpose: str) -> float:
    """A number from 0 to 1 that looks random and is the same on every run and machine."""
    return int.from_bytes(digest(f"{purpose} {seed} ".encode() + key)[:6]) / (1 << 48)


class Ledger:
    """Maps keys to small numbers in about 10 bytes an entry, a tenth of what a dict takes.

    A key's first bytes choose a bucket, in which the rest of it is followed by its value. Keys are hashes, so
    a match that straddles two entries is about as unlikely as any other collision of 64 bits.
    """

    def __init__(self, value_bytes: int = 1) -> None:
        self._width = value_bytes
        self._buckets: defaultdict[bytes, bytearray] = defaultdict(bytearray)

    def get(self, key: bytes) -> int | None:
        bucket = self._buckets[key[:_BUCKET_BYTES]]
        start = bucket.find(key[_BUCKET_BYTES:]) + _REST_BYTES
        return None if start < _REST_BYTES else int.from_bytes(bucket[start : start + self._width])

    def set(self, key: bytes, value: int = 0) -> None:
        bucket = self._buckets[key[:_BUCKET_BYTES]]
        start = bucket.find(key[_BUCKET_BYTES:]) + _REST_BYTES
        if start < _REST_BYTES:
            bucket += key[_BUCKET_BYTES:] + value.to_bytes(self._width)
        else:
            bucket[start : start + self._width] = value.to_bytes(self._width)
