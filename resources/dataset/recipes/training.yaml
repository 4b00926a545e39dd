format: 2
description: Three labels, chains of edits and paraphrases, to add to a model's training on natural text.
contradictions: true
equivalents: true
chains: 4
caps:
  source: 12
  substitution: 400
  nonmonotone: 0.01
  contradicting: 0.15   # few long sentences can be denied, and the other labels would have to wait for them
