format: 1
description: Three labels, chains of edits and paraphrases, to add to a model's training on natural text.
contradictions: true
equivalents: true
chains: 4
caps:
  source: 12
  substitution: 400
  nonmonotone: 0.01
  untwinned: 0.05
  partial: 0.3
  negated: 1
