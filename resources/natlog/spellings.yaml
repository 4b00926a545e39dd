# What takes a word's place once no negative is over it.
affirmed: {any: some, anyone: someone, anybody: somebody, anything: something, anywhere: somewhere}
in full: {ca: can, wo: will, sha: shall, ai: is, cannot: can}
forms of do: {does: VBZ, do: VBP, did: VBD}
# An adjective, and a phrase after its noun that says the same.
derivations:
  wooden: made of wood, of wood
  metal: made of metal
  plastic: made of plastic
  stone: made of stone
  glass: made of glass
  paper: made of paper
  leather: made of leather
  brick: made of bricks, made of brick
  gold: made of gold
  snowy: covered with snow, covered in snow, covered by snow, full of snow
  grassy: covered with grass, covered in grass, covered by grass, full of grass
  muddy: covered with mud, covered in mud, full of mud
  sandy: covered with sand, covered in sand, full of sand
  rocky: full of rocks, covered with rocks
  crowded: full of people
  bearded: with a beard
  shirtless: without a shirt, with no shirt
  barefoot: without shoes, with no shoes
  blond: with blond hair, with blonde hair
  striped: with stripes
  spotted: with spots
  tattooed: with tattoos, with a tattoo
  large: of large size
  small: of small size
before a word that can modify: >-
  for, made for, built for, used for, suited for, designed for, made of, made from, of a, of an, colored, colored in,
  coloured, coloured in, painted, painted in, dyed
# A man wearing a hat is a man in a hat.
in: wearing, dressed in, clad in
as an object: {i: me, he: him, she: her, we: us, they: them}
as a subject: {me: I, him: he, her: she, us: we, them: they}
# The form that a passive's verb takes from its "be" in the active. The others are present.
forms of be: {was: VBD, were: VBD, be: VB, been: VBN, being: VBG}
datives:
  to: give, send, lend, hand, show, sell, offer, pass, bring, teach, tell, throw, pay, owe, read, mail, grant, award, feed
  for: buy, make, bake, cook, build, find, fetch, knit, order, pour
