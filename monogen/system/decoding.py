"""Bytes to text: the one place where an encoding is chosen."""

import codecs
import io
from typing import IO, Any

from monogen.system.errors import InputError

# What English is saved in. Among all code pages, a few accented letters are too little to choose by.
_NARROW = ["utf_8", "cp1252", "utf_16"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PADDING = bytes(8)  # no text in any encoding
_BLOCK = 1 << 14
_SAMPLE = 1 << 16


def check_encoding(name: str | None) -> None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise InputError(f"{name!r} is not an encoding; try utf-8, utf-16 or cp1252") from None


class AsUtf8(io.RawIOBase):
    """A stream in any encoding, read as UTF-8. Bad bytes pass through, to be refused record by record."""

    def __init__(self, binary: IO[bytes], encoding: str | None) -> None:
        self._binary = binary
        self._decoder = _decoder(encoding) if encoding else None
        self._ready = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (size := self._ready.readinto(buffer)):
            block = self._binary.read(_BLOCK)
            # Plain ASCII fits every encoding but UTF-16, so the choice waits for a block that tells.
            if not self._decoder and not (block.isascii() and b"\0" not in block):
                block = self._sample(block)
                self._decoder = _decoder(_detected(block))
            text = self._decoder.decode(block, not block) if self._decoder else None
            if not (block or text):
                break
            self._ready = io.BytesIO(block if text is None else text.encode(errors="surrogateescape"))
        return size

    def _sample(self, block: bytes) -> bytes:
        """The block and what follows, up to a place between two characters of any encoding."""
        block += self._binary.read(_SAMPLE - len(block))
        while _SAMPLE <= len(block) < 2 * _SAMPLE and block[-1] > 0x7F and (more := self._binary.read(4)):
            block += more
        return block


def _detected(block: bytes) -> str:
    from charset_normalizer import from_bytes

    written = block.replace(_PADDING, b"")
    is_wide = 4 * written.count(0) > len(written)
    offered = _WIDE if is_wide else _NARROW
    matches = from_bytes(written, cp_isolation=offered, threshold=100, preemptive_behaviour=False)
    fitting = [name for match in matches for name in match.could_be_from_charset]
    # The library may rank Windows-1252 above valid UTF-8 that is rich in symbols.
    return "utf_8" if "utf_8" in fitting or not fitting else fitting[0]


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    return codecs.getincrementaldecoder(encoding)("surrogateescape")
