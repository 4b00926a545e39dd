# Spellings that the built-in parser splits without spaCy's help.

# Their full stop is part of the word.
titles: [Mr, Mrs, Ms, Dr, St, Mt, Prof]

# Negations written as one word, and where to cut them. Left whole they would hide an operator.
fused:
  cannot: 3
  cant: 2
  wont: 2
  dont: 2
  aint: 2
  isnt: 2
  arent: 3
  didnt: 3
  hadnt: 3
  hasnt: 3
  wasnt: 3
  doesnt: 4
  havent: 4
  mustnt: 4
  werent: 4
  couldnt: 5
  wouldnt: 5
  shouldnt: 6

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
