"""Sizes past which input is refused. Each is set well above real use."""

MAX_TOKENS = 250
MAX_TREE_DEPTH = 200
MAX_LINE_CHARACTERS = 1_000_000
MAX_MEMBER_BYTES = 1 << 30
