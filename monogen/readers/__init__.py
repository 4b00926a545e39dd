"""Every input format, one file each. `read` is the way in."""

from monogen.readers.folders import TIERS, is_read_in_folder
from monogen.readers.formats import FORMATS
from monogen.readers.reading import DEFAULT_TIERS, Chunk, Decoded, ErrorLog, decode, read, split
from monogen.readers.source import Record

__all__ = [
    "DEFAULT_TIERS",
    "FORMATS",
    "TIERS",
    "Chunk",
    "Decoded",
    "ErrorLog",
    "Record",
    "decode",
    "is_read_in_folder",
    "read",
    "split",
]
