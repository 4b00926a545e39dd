format: 2
description: The method of the HELP dataset (Yanaka et al. 2019), with no twins and no added modifiers.
claims: 0
sentences:
  min_tokens: 5
  semtags: [AND, DIS, NOT, NEG, QUV]
  tagged_words: {DEF: [both]}
edits:
  - hypernym
  - hyponym
  - delete_adjective
  - delete_adverb
  - delete_prepositional_phrase
  - delete_relative_clause
  - delete_conjunct
  - delete_disjunct
  # Too few sentences have a part that is safe to delete to fill the test split. These edits' swaps are deletions.
  - add_conjunct
  - add_disjunct
twins: []
balance: false
score: 0
caps:
  nonmonotone: 1
splits:
  validation: 0
  test_per_phenomenon: 100
