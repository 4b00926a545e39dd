# Named sets of WordNet's broad classes. The file `lexnames` lists all the classes.

# What can be seen and touched: people, animals, plants, food, artifacts, natural objects and body parts.
concrete things: noun.person, noun.animal, noun.plant, noun.food, noun.artifact, noun.object, noun.body
# What something can be in, on or under: "in the box", "on the hill", "in the mud".
places: noun.artifact, noun.object, noun.plant, noun.body, noun.food, noun.substance
# The nouns whose kinds can stand in for them in a sentence about something else. An illness is one; an organ is not.
nouns with close kinds: noun.person, noun.animal, noun.plant, noun.food, noun.artifact, noun.object, noun.state
# What the noun after a light verb names: "take a walk", "make a promise".
named by a light verb's object: noun.act, noun.event, noun.communication, noun.cognition, noun.feeling
# What is done or takes place: "a visit", "a crash".
happenings: noun.act, noun.event
# What one can have on a given day: "had an attack on Monday".
episodes: noun.act, noun.event, noun.state
# What a claim may hold in alone: "in the city", "in the army", "in children", "in mice".
regions: noun.location, noun.group, noun.person, noun.animal
# Such a noun before an animal names a real one: "a police dog", "a baby elephant".
describing real animals: noun.person, noun.animal, noun.group, noun.location, noun.object, noun.act
# One noun often has senses in several of these: "chicken", "corn".
stuff: noun.animal, noun.plant, noun.food, noun.substance
