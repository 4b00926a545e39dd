# Two words written as one, and where to cut them.
fused:
  cannot: 3

# What the tagger reads in place of a word.
read_as:
  nt: n't
  -lrb-: (
  -rrb-: )
  "[": (
  "]": )
  "''": '"'
  —: --
  –: --
  …: ...
