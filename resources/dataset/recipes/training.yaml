format: 2
description: Three labels, claims, chains of edits and a range of operators, to add to a model's other training data.
contradictions: true
equivalents: true
chains: 3
claims: 0.4
fill: 9200              # so that the training split has 8,000
quotas:
  depth: {2: 0.125, other: 0.875}
caps:
  source: 8
  substitution: 400
  nonmonotone: 0.01
  contradicting: 0.25   # few long sentences can be denied, and the other labels would have to wait for them
