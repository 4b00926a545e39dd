format: 2
description: Entailments, neutral pairs and contradictions in equal shares, with negatives as often in each.
contradictions: true
sentences:
  max_tokens: 28        # in a longer one it is less clear what a negative denies
caps:
  source: 18
  substitution: 400
  nonmonotone: 0        # they are all neutral, so "exactly" would tell the label
