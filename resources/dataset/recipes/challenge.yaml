format: 2
description: A test set, spread over depths, lengths of chain and operators. A neutral chain has one bad step.
claims: 0
chains: 4
balance: negatives      # not every word, or the deepest cells would stay empty
score: 0.3              # long chains are stiff by design
size: 1600
fill: 1600
quotas:
  depth: {0: 0.15, 1: 0.25, 2: 0.2, 3: 0.25, 4: 0.15}   # as many upward as downward
  steps: {1: 0.3, 2: 0.3, 3: 0.25, 4: 0.15}
  operators: {not: 0.05, "no": 0.05, every: 0.04, at most: 0.04, fewer than: 0.04, if: 0.04, "false": 0.04,
    some: 0.025, more than: 0.025, at least: 0.025}
caps:
  source: 12
  substitution: 32
  nonmonotone: 0
splits: {validation: 0, test: 1}
