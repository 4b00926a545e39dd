# What a suggested entry asserts, by its slot, so that the user can judge whether it is true of their word.
sentence: '"{frame}" stays true when X is made more general, as {model}'
slots:
  object: {frame: '{word} X', model: '"buy a poodle" gives "buy a dog"'}
  clause:
    frame: '{word} that X'
    model: '"believe that he sprinted" gives "believe that he ran", and does not take X for granted, as "know" does'
  infinitive: {frame: '{word} to X', model: '"manage to sprint" gives "manage to run"'}
  gerund: {frame: '{word} X-ing', model: '"keep sprinting" gives "keep running"'}
  bare: {frame: '{word} someone X', model: '"make him sprint" gives "make him run"'}
  predicate: {frame: '{word} X', model: '"remain furious" gives "remain angry"'}
  scope: {frame: 'X {word}', model: '"sprinted yesterday" gives "ran yesterday"'}
  noun: {frame: 'a {word} X', model: '"an additional poodle" is "an additional dog"'}
  # Any other slot is a preposition.
  pp: {frame: '{word} {slot} X', model: '"sit on a sofa" gives "sit on a seat"'}
# Where a word class needs other words.
prepositions:
  object: {frame: '… {word} X', model: '"slept beside a poodle" gives "slept beside a dog"'}
  clause: {frame: '… {word} X', model: '"left after a poodle barked" gives "left after a dog barked"'}
  gerund: {frame: '… {word} X-ing', model: '"fell while sprinting" gives "fell while running"'}
nouns:
  pp: {frame: '{word} {slot} X', model: '"an owner of a poodle" is "an owner of a dog"'}
adjectives:
  pp: {frame: '{word} {slot} X', model: '"full of poodles" gives "full of dogs"'}
# How the Penn Treebank tags of each class begin. Under another tag, an unlisted word is likely misread.
tags:
  verbs: [VB]
  nouns: [NN]
  adjectives: [JJ, VBN, VBG]
  adverbs: [RB]
  prepositions: [IN, VBG, VBN]
