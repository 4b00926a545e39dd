# Named sets of WordNet's broad classes. The file `lexnames` lists all the classes.

# What can be seen and touched: people, animals, plants, food, artifacts, natural objects and body parts.
concrete things: noun.person, noun.animal, noun.plant, noun.food, noun.artifact, noun.object, noun.body
# What something can be in, on or under: "in the box", "on the hill", "in the mud".
places: noun.artifact, noun.object, noun.plant, noun.body, noun.food, noun.substance
