"""Sizes past which input is refused. Each is set well above real use."""

MAX_TOKENS = 250
MAX_TREE_DEPTH = 200
MAX_LINE_CHARACTERS = 1_000_000
MAX_MARKDOWN_CHARACTERS = 20_000_000
MAX_MEMBER_BYTES = 1 << 30
MAX_YAML_CHARACTERS = 1 << 22
MAX_YAML_DEPTH = 50
MAX_YAML_VALUES = 2_000_000  # with each alias counted as what it stands for
