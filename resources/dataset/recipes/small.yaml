format: 2
description: 10,000 pairs, with few from any one sentence.
size: 10000
caps:
  source: 12
  substitution: 24
