"""What makes two sentences the same one, and a compact record of those already seen."""

import re
from collections import defaultdict
from hashlib import blake2b

KEY_BYTES = 10
_BUCKET_BYTES = 2
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ASCII_NOT_A_LETTER = bytes(code for code in range(128) if not chr(code).isalnum())


def normalise(text: str) -> str:
    """The text with case, punctuation and spacing aside."""
    if text.isascii():
        return text.encode().lower().translate(None, _ASCII_NOT_A_LETTER).decode()
    return _NOT_A_LETTER.sub("", text.casefold())


def digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=KEY_BYTES).digest()


def sentence_key(text: str) -> bytes:
    return digest(normalise(text).encode())


def draw(key: bytes, seed: int, purpose: str) -> float:
    """A number from 0 to 1 that looks random and is the same on every run and machine."""
    return int.from_bytes(digest(f"{purpose} {seed} ".encode() + key)[:6]) / (1 << 48)


class Ledger:
    """Maps keys to numbers below 256 in 9 bytes an entry, a tenth of what a dict takes."""

    def __init__(self) -> None:
        self._buckets: defaultdict[bytes, bytearray] = defaultdict(bytearray)

    def get(self, key: bytes) -> int | None:
        bucket = self._buckets[key[:_BUCKET_BYTES]]
        # Keys are hashes, so a match across two entries is as unlikely as any other collision.
        position = bucket.find(key[_BUCKET_BYTES:], 0, -1)
        return None if position < 0 else bucket[position + KEY_BYTES - _BUCKET_BYTES]

    def add(self, key: bytes, value: int = 0) -> None:
        """Records a key that is not yet there."""
        bucket = self._buckets[key[:_BUCKET_BYTES]]
        bucket += key[_BUCKET_BYTES:]
        bucket.append(value)
