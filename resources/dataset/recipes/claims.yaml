format: 2
description: Short claims that a sentence asserts, leaves open or denies, with the sentence as their premise.
claims: 1
contradictions: true
caps:
  contradicting: 0.15
