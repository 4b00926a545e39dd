format: 2
description: 10,000 pairs, as many of them on conjunction and disjunction as on the other edits.
claims: 0
size: 10000
mix:
  upward: 0.24
  downward: 0.24
  conjunction: 0.24
  disjunction: 0.24
  nonmonotone: 0.04
