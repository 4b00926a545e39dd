# WordNet's examples are short, and so give few claims. To fill a dataset, some are also set in a longer sentence.
# {clause} is the example. {she} is a name in place of its "He" or "She", and {did} the rest of it.
# Any other gap is filled as in rewrite/frames.yaml.

share: 0.5   # of the examples
pronouns: {He: man, She: woman}   # the list of names for each

# The example is asserted by some of these, and left open by others of the same shape.
any example:
  - "{name} {knows|realized|learned|discovered|noticed|remembers|forgot|regrets} that {clause}."
  - "{name} {hopes|fears|believes|suspects|thinks|assumed|claimed|imagined} that {clause}."
  - "{name} {asked|wondered} whether {clause}."
  - "{Although|After|Because|When} {clause}, {name} {dealt with} {name}."
  - "If {clause}, {name} will {deal with} {name}."
  - "{name} will {deal with} {name} {if|unless} {clause}."
  - "{name} {dealt with} {name} {after|before|although|because|while} {clause}."
  - "The {person} {dealt with} the {person} {after|although|because} {clause}."
  - "The {person} was {dealt with} by the {person} {after|although|because} {clause}."
  - "{name} was {dealt with} by {name} {after|although|because} {clause}."
with a pronoun:
  - "{she}, who {dealt with} {name}, {did}."
  - "{she}, who was {dealt with} by {name}, {did}."
  - "{she}, whom {name} {dealt with}, {did}."
  - "{name} {dealt with} {she}, who {did}."
  - "{she} {did}, and {name} {dealt with} {name}."
  - "{she} {did} {after|before} the {person} {dealt with} the {person}."
  - "{name} {knows|learned|noticed|hopes|believes|suspects} that {she} {did}."
  - "{Perhaps|Maybe|Presumably|Fortunately|Yesterday|Eventually} {she} {did}."
