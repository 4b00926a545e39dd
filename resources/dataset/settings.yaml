# WordNet's examples are short, and so give few claims. To fill a dataset, some are also set in a longer sentence.
# {clause} is the example. {she} is a name in place of its "He" or "She", and {did} the rest of it.
# Any other gap is filled as in rewrite/frames.yaml.

share: 0.8    # of the examples
pronouns: {He: man, She: woman}   # the list of names for each

# Some of these assert the example, and others of the same shape leave it open. None joins it to an unrelated event.
any example:
  - "{name} {knows|realized|learned|discovered|noticed|remembers|forgot} that {clause}."
  - "{name} {hopes|fears|believes|suspects|thinks|assumed|claimed|imagined} that {clause}."
  - "{name} {asked|wondered} whether {clause}."
  - "The {person} {knew|realized|learned|discovered|noticed|forgot} that {clause}."
  - "The {person} {feared|believed|suspected|thought|claimed} that {clause}."
  - "{name} {told|warned|assured|informed} {name} that {clause}."
  - "{name} was {told|warned|assured} by {name} that {clause}."
  - "{name}, who {dealt with} {name}, {knows|believes|learned|thinks} that {clause}."
# One that starts with a pronoun and a verb in the past.
past act:
  - "{she}, who {dealt with} {name}, {did}."
  - "{she}, who was {dealt with} by {name}, {did}."
  - "{she}, whom {name} {dealt with}, {did}."
  - "{name} {dealt with} {she}, who {did}."
  - "{name} was {dealt with} by {she}, who {did}."
  - "The {person} {dealt with} the {person}, who {did}."
  - "The {person} was {dealt with} by the {person}, who {did}."
  - "The {person}, whom the {person} {dealt with}, {did}."
  - "If {she} {did}, {result}."
  - "{Perhaps|Maybe|Presumably|Fortunately|Yesterday|Eventually} {she} {did}."
# In their place, where a recipe has a quota for chains of three edits or more. Few examples have so many phrases.
long past act:
  - "{she} {did} and {quickly|quietly|carefully|slowly} {packed|wrapped|washed|painted|cleaned|dried|lifted|moved} a {quality} {item} and a {quality} {item}."
  - "{she} {quickly|quietly|carefully|slowly} {packed|wrapped|washed|painted|cleaned|dried|lifted|moved} a {quality} {item} and a {quality} {item} and {did}."

# Few examples have a noun with a known kind, an "or" or an exact count. So some are followed by one of these stock sentences.
stock share: 0.08
stock:
  - "{He|She} {act}."
  - "{name} {act}."
  - "{name} {act}."
  - "{name} {act} {yesterday|last week|on Monday|last summer|that evening}."
  - "{name} {either}."
  - "{name} {knows|learned|hopes|thinks} that {name} {act}."
  - "{name}, who {act}, {dealt with} {name}."
  - "{name} {either}."
  - "{A|Every|No} {kind of person} {did}."
  - "Exactly {number} {people} {act}."
