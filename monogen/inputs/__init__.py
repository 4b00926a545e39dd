"""Users' files as text and as rows, for every stage that reads one."""

from monogen.inputs.opening import InputFile, open_input
from monogen.inputs.tables import Row, find_column, read_rows, rows

__all__ = ["InputFile", "Row", "find_column", "open_input", "read_rows", "rows"]
