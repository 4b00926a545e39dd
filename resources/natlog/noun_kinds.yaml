# Nouns that conditions test for by what they are a kind of. Each list holds WordNet synsets, with spaces between.

# Things can happen in one of these without happening: a story, a game, a picture, a model.
fictions: >-
  writing.n.02 show.n.03 game.n.01 game.n.03 representation.n.02 representation.n.01 message.n.02 belief.n.01
  concept.n.01 imagination.n.01 software.n.01 broadcast.n.02
# Made of a flimsy material, one of these may be only a model: "a paper plane".
modelled: vehicle.n.01 building.n.01 weapon.n.01
