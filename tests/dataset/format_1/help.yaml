format: 1
description: The method of the HELP dataset (Yanaka et al. 2019), with no twins and no added modifiers.
sentences:
  min_tokens: 5
  max_tokens: null
  semtags: [AND, DIS, NOT, NEG, QUV]
  tagged_words:
    DEF: [both]
edits: [hypernym, hyponym, delete_adjective, delete_adverb, delete_prepositional_phrase, delete_relative_clause,
  delete_conjunct, delete_disjunct, add_conjunct, add_disjunct]
twins: []
contradictions: false
equivalents: false
chains: 1
quotas:
  depth: {}
  steps: {}
  operators: {}
size: null
mix: {}
caps: {source: 40, substitution: 4000, nonmonotone: 1.0, untwinned: 0.005, partial: 0.0, negated: 0.75,
  unshared: 1.0}
splits: {validation: 0.0, test: 0.05, test_per_phenomenon: 100}
holdout:
  depth: null
  operators: []
  words: []
