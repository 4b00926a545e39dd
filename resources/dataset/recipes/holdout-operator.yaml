format: 2
description: Train without "if", test on the pairs under it.
holdout:
  operators: [if]
