format: 2
description: Train on at most one flip, test on two or more.
holdout:
  depth: 2
