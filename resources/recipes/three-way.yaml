format: 1
description: Entailments, neutral pairs and contradictions in equal shares, with negatives as often in each.
contradictions: true
caps:
  source: 18
  untwinned: 0.002
