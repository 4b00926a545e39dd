# The function words that a category alone does not give away.

# With a verb phrase after it, one of these is an auxiliary, and the verb is the head.
auxiliaries: >-
  am is are was were be been being 's 're 'm has have had having 've 'd do does did will would 'll wo shall sha
  should can ca cannot could may might must ai to
# A noun phrase after one of these is a predicate, not an object.
copulas: am is are was were be been being 's 're 'm ai become becomes became becoming remain remains remained
coordinators: and or but nor & and/or plus
relative pronouns: who whom that which whose where
# How the Penn tags and the semantic tags of verbs start.
verb tags: VB MD EX EN EP EF
