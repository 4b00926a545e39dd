# Groups of the nouns in nouns.tsv, and what may be added to them (model-labelled).
#   is:         groups that it belongs to, whose additions it shares
#   under:      WordNet senses whose everyday kinds belong here even if nouns.tsv lacks them
#   adjective, noun_pp, relative: restrictive, self-contained, and natural with every member.
#               One that suits only some (a famous painting, but no famous map) goes in noun_adjectives.tsv.
#               A [verb] agrees with the noun and follows the sentence's tense. Mary is replaced by a name
#               that the sentence lacks.
#   coordinates: no, if its members do not read as alternatives to one another; attested, if only some pairs do
#   uniform:    no, if an adjective that is attested with one member says nothing about the others
# An adjective is offered only if the corpus attests it with the noun or its group; attested phrases weigh more.

# Groups that only other groups and verb_groups.yaml name.
human:
  relative: >-
    who [live] nearby, who [speak] French, who [live] in Boston, that Mary knows,
    who [speak] Spanish, who [play] tennis, who [live] in the city, that Mary met, who [like] music,
    who [know] Mary, who [play] chess
  noun_pp: from Boston, from Canada, from Australia, from London
grown-up:
  is: human
  adjective: young, tall, rich, friendly, old
  noun_pp: with glasses, with children, with gray hair, from Chicago, from New York
  relative: who [live] alone, who [have] children, who [drive] to work, who [work] hard, who [own] a car, who [travel] a lot, who [smoke]
occupation:
  is: human
  adjective: young, good, experienced, local
  noun_pp: from Chicago, from New York, in Boston
  relative: who [work] here, who [work] hard, that Mary recommended, who [work] at night, who [have] children, that Mary trusts
object: {}
place: {}
edible: {}
drinkable: {}
text: {}
wearable: {}
goods:
  is: object
  adjective: new, old, cheap, expensive
  relative: that Mary bought, that [cost] a lot, that [belong] to Mary, that Mary likes
household:
  is: goods
  adjective: big, small, large
creature:
  under: mammal.n.01, reptile.n.01
  adjective: young, big, small, large, hungry
  relative: that Mary saw, that [look] hungry
event:
  relative: that Mary mentioned, that [last] for hours
site:
  is: place
  noun_pp: in Boston, near the station, near the river, in the city, in London, near the park
  relative: that Mary likes, that Mary visited, that Mary mentioned

# People
person:
  uniform: no
  is: grown-up
  adjective: famous, honest, smart, busy
  coordinates: no
child:
  is: human
  adjective: shy, tall, hungry, polite, healthy
  noun_pp: with glasses, with red hair, from the village, with blue eyes
  relative: who [like] animals, who [walk] to school, who [play] soccer, who [live] next door
baby:
  uniform: no
  adjective: healthy, hungry, sick, happy
  noun_pp: with blue eyes, with dark hair
  relative: who [cry] a lot, who [sleep] well
pupil:
  is: human
  adjective: good, new, lazy, smart, foreign, young, bright
  noun_pp: from Japan, from China, with good grades, with glasses
  relative: who [study] hard, who [study] French, who [study] history, who [work] at night
professional:
  adjective: famous
  under: professional.n.01, scientist.n.01
  is: occupation
worker:
  under: craftsman.n.03, employee.n.01, merchant.n.01
  is: occupation
officer:
  under: lawman.n.01, serviceman.n.01
  is: human
  adjective: young, brave, experienced, tall, armed
  noun_pp: in uniform, with a dog
  relative: who [work] at night, who [have] children
  coordinates: attested
leader:
  uniform: no
  adjective: young, powerful, popular, honest, famous, corrupt, wise, rich
  relative: that Mary respects, who [speak] French, that Mary met
  coordinates: attested
artist:
  under: artist.n.01, writer.n.01, musician.n.01, journalist.n.01
  is: human
  adjective: young, famous, talented, successful, good, popular, local
  noun_pp: from Paris, from New York, from Italy
  relative: that Mary likes, that Mary respects, who [live] in Paris
athlete:
  under: athlete.n.01
  is: human
  adjective: young, good, famous, strong, experienced, tall
  noun_pp: from Brazil, from Germany
  relative: who [train] hard, that Mary respects
criminal:
  under: thief.n.01, murderer.n.01
  adjective: young, dangerous, armed, famous, clever
  noun_pp: from Chicago, with a gun
  relative: that the police caught, who [live] nearby
  coordinates: attested
patient:
  uniform: no
  is: human
  adjective: young, elderly
  coordinates: no
friend:
  uniform: no
  is: human
  adjective: rich, young, new, famous
  noun_pp: from Japan, with a car, with children
  relative: who [have] a car, who [play] the piano, who [work] in a bank, who [live] abroad
  coordinates: attested
relative:
  adjective: rich, married, famous
  noun_pp: in Boston, in Australia, in Canada
  relative: who [speak] French, who [play] the piano, who [work] in a bank
  coordinates: attested
parent:
  uniform: no
  adjective: strict, young, rich, busy
  relative: who [work] hard, who [speak] French, who [live] abroad, who [travel] a lot

# Animals and plants
animal:
  is: creature
  adjective: wild, dangerous, strange, rare
  noun_pp: with long legs, with sharp teeth, from Australia
  relative: that [eat] meat, that [live] in the forest
pet:
  is: creature
  adjective: black, white, brown, old, friendly, cute
  noun_pp: with long hair, with blue eyes, with white paws, from the shelter
  relative: that [belong] to Mary, that [sleep] a lot, that [like] children, that Mary found
livestock:
  is: creature
  adjective: black, white, brown, old, healthy
  noun_pp: from the farm, in the field
  relative: that [belong] to Mary, that Mary bought
beast:
  is: creature
  adjective: old, wounded, huge
  noun_pp: in the forest, from the zoo
  relative: that [live] in the zoo, that [live] in the forest
critter:
  is: creature
  adjective: brown, black, tiny, huge
  noun_pp: in the garden, in the grass, from the garden
  relative: that Mary found, that [live] in the garden
bird:
  is: creature
  under: bird.n.01
  adjective: beautiful, wounded, rare
  noun_pp: in the garden, on the roof, with a broken wing, in the tree
  relative: that [live] in the forest
fowl:
  is: creature
  adjective: white, fat, old
  noun_pp: from the farm, near the pond
fish:
  under: fish.n.01
  adjective: big, small, large, huge, young
  noun_pp: in the water, near the shore
  relative: that Mary caught, that Mary saw
insect:
  under: insect.n.01
  adjective: big, small, tiny, huge, black
  noun_pp: in the kitchen, in the garden, on the wall
  relative: that Mary saw, that Mary caught
plant:
  is: object
  adjective: small, large, rare, tall, tropical
  noun_pp: in the garden, with red flowers, from Mexico
  relative: that [need] sunlight, that Mary bought, that [grow] quickly
tree:
  under: tree.n.01
  adjective: tall, big, old, small, young, large
  noun_pp: in the garden, near the house, in the park, by the river
  relative: that Mary planted, that [grow] quickly, that [grow] near the river
flower:
  under: flower.n.01
  is: object
  adjective: red, white, yellow, fresh, beautiful, pink
  noun_pp: from the garden, from the market
  relative: that Mary picked, that [smell] good, that Mary planted, that [grow] in the garden

# Food and drink
food:
  is: edible
  adjective: fresh, hot, spicy, healthy, cheap, frozen, good
  noun_pp: from the market, from the supermarket, from Italy
  relative: that Mary made, that Mary bought, that [contain] sugar
staple:
  is: edible
  adjective: fresh, cheap, good, expensive
  noun_pp: from the market, from the supermarket, from Italy, from France
  relative: that Mary bought, that Mary brought
meat:
  is: edible
  adjective: fresh, raw, fried, cheap, frozen, grilled, cold
  noun_pp: from the market, from the supermarket, with rice, with potatoes
  relative: that Mary bought, that Mary cooked
dish:
  under: dish.n.02
  is: edible
  adjective: homemade, fresh
  noun_pp: with cheese, with onions, with tomatoes, from the cafeteria, with mushrooms
  relative: that Mary made, that Mary ordered
sweet:
  under: cake.n.03, pastry.n.02, candy.n.01
  is: edible
  adjective: delicious, homemade, fresh, cheap
  noun_pp: with nuts, from the supermarket, with almonds, from the store
  relative: that Mary made, that Mary bought, that [contain] nuts, that Mary brought
fruit:
  under: edible_fruit.n.01
  is: edible
  adjective: fresh, ripe, rotten, big, small
  noun_pp: from the market, from the garden, from Spain, from the basket
  relative: that Mary picked, that Mary bought, that [look] ripe, that [taste] sweet
vegetable:
  under: vegetable.n.01
  is: edible
  adjective: fresh, raw, frozen, rotten, organic
  noun_pp: from the market, from the garden, from the farm
  relative: that Mary grew, that Mary bought, that [look] fresh
nut:
  is: edible
  adjective: fresh, roasted, raw
  noun_pp: from the market, from California
  relative: that Mary bought
seasoning:
  is: edible
  adjective: cheap, expensive
  noun_pp: from the supermarket, from the kitchen, from France
  relative: that Mary bought, that Mary brought
meal:
  adjective: big, light, hot, delicious, quick, healthy
  relative: that Mary made, that Mary cooked
drink:
  is: drinkable
  adjective: cold, hot, sweet
  noun_pp: with ice
  relative: that [contain] sugar, that Mary made
softdrink:
  is: drinkable
  adjective: cold, fresh, warm
  noun_pp: from the fridge, with ice
  relative: that Mary brought, that Mary bought
hotdrink:
  is: drinkable
  adjective: hot, strong, fresh, cold, good
  noun_pp: with milk, with sugar, with cream
  relative: that Mary made, that Mary brought
alcohol:
  is: drinkable
  adjective: cheap, expensive, good, cold
  noun_pp: from France, from Germany, from the cellar
  relative: that Mary brought, that Mary bought, that [cost] a lot

# Vehicles
vehicle:
  is: goods
  adjective: large, small, heavy
car:
  under: car.n.01, truck.n.01
  is: goods
  adjective: red, black, white, blue, small, big, fast, used
  noun_pp: from Japan, from Germany, with a radio, with new tires, with leather seats
  relative: that [run] well, that [need] repairs, that Mary rented
taxi:
  noun_pp: from the airport, near the station
  relative: that Mary called
  coordinates: no
bicycle:
  is: goods
  adjective: red, blue, black, used
  noun_pp: with a basket, with a bell
  relative: that Mary repaired, that [need] repairs
transport:
  adjective: crowded, early, empty, slow
  noun_pp: from Boston, from London, from the airport
  relative: that [go] to Boston, that [stop] here, that [go] to the airport, that [leave] at noon
aircraft:
  under: aircraft.n.01
  adjective: small, large, private, military, old, new
  noun_pp: from Boston, from London, with two engines
  relative: that [fly] at night, that [belong] to the army
boat:
  under: vessel.n.02
  adjective: small, large, old, new, big, wooden, white
  noun_pp: in the harbor, from Norway, with a red flag
  relative: that [belong] to Mary, that Mary saw, that [need] repairs

# Places
building:
  under: building.n.01
  is: site
  adjective: old, tall, large, new, small, huge
  coordinates: attested
house:
  is: place
  adjective: big, small, old, new, large, beautiful, expensive, cheap
  noun_pp: with a garden, near the beach, in Boston, near the lake, with a pool, in the city, with a view
  relative: that [belong] to Mary, that [need] repairs, that Mary likes, that [face] the sea, that [cost] a lot
hotel:
  is: site
  adjective: cheap, expensive, small, good, new, quiet
  noun_pp: with a pool, near the airport, near the beach
  relative: that Mary recommended, that [allow] pets
eatery:
  is: site
  adjective: cheap, expensive, small, good, new, crowded, popular
  noun_pp: near the beach
  relative: that Mary recommended, that [serve] fish, that [stay] open late
store:
  under: shop.n.01
  is: site
  adjective: small, big, new, large, local, crowded
  relative: that [stay] open late, that [open] early, that Mary recommended
institution:
  is: site
  adjective: new, large, small, old, big, modern
  coordinates: attested
room:
  is: place
  adjective: small, large, big, dark, clean, empty, quiet
  noun_pp: with a view, with two windows, on the second floor, with a balcony
  relative: that [face] the garden, that Mary cleaned, that [face] south
town:
  is: place
  adjective: small, large, quiet, beautiful, old
  noun_pp: in Canada, near the sea, in the mountains, in Europe, near the border
  relative: that Mary visited, that Mary likes, that [have] a castle
country:
  uniform: no
  is: place
  adjective: small, large, rich, poor, beautiful, warm
  noun_pp: in Europe, in Asia, near the equator
  relative: that Mary visited, that [export] oil, that [attract] tourists
  coordinates: no
park:
  is: place
  adjective: large, small, beautiful, quiet, big
  noun_pp: near the river, near the village, near the lake
  relative: that Mary likes, that Mary visited
  coordinates: attested
mountain:
  is: place
  adjective: small, beautiful
  noun_pp: near the village, in Japan, near the border
  relative: that Mary photographed, that [attract] tourists
water:
  is: place
  adjective: deep, small, large, clean, shallow
  noun_pp: near the village, near the house
  relative: that [freeze] in winter, that Mary photographed
road:
  is: place
  adjective: narrow, wide, long, new, old
  noun_pp: near the village, near the station
  relative: that [lead] to the village, that [need] repairs, that [lead] to the station
  coordinates: attested

# Things
furniture:
  is: goods
  adjective: wooden, modern, antique
furnishing:
  under: furniture.n.01
  is: household
  adjective: wooden, white, antique
  noun_pp: near the window, in the corner, in the bedroom
linen:
  is: goods
  adjective: clean, white, blue, soft, dirty, thick
  noun_pp: from the closet
  coordinates: attested
fixture:
  uniform: no
  adjective: new, old, wooden, white, large, broken
  relative: that [need] repairs, that Mary fixed
  coordinates: attested
clothing:
  is: goods, wearable
  adjective: warm, clean, dirty, black, wet
  relative: that [fit] well
garment:
  under: garment.n.01
  is: goods, wearable
  adjective: blue, black, red, white, green, gray, clean
  noun_pp: with stripes
  relative: that Mary made, that [fit] well
legwear:
  is: goods, wearable
  adjective: blue, black, white, tight, gray
  noun_pp: with pockets
  relative: that [fit] well
hat:
  under: headdress.n.01
  is: goods, wearable
  adjective: black, red, white, blue, big
  relative: that [fit] well, that Mary made
shoe:
  under: footwear.n.02
  is: goods, wearable
  adjective: black, brown, red, white, comfortable, dirty
  relative: that [fit] well
eyewear:
  is: goods, wearable
  noun_pp: with black frames
jewel:
  under: jewelry.n.01
  is: goods, wearable
  adjective: beautiful, valuable, antique
  relative: that Mary found, that [look] expensive
bag:
  under: bag.n.01, bag.n.04, baggage.n.01
  is: household
  adjective: black, brown, heavy, red, blue
  relative: that Mary found
  coordinates: attested
luggage:
  adjective: heavy, new, expensive
  relative: that [belong] to Mary
container:
  is: object
  adjective: empty, large, small, big, heavy
  noun_pp: from the kitchen
  relative: that Mary brought, that Mary found, that [belong] to Mary
  coordinates: attested
tableware:
  is: object
  adjective: clean, dirty, large, small, empty, new
  noun_pp: from the kitchen, from the shelf, from the cupboard
  relative: that Mary washed, that Mary bought, that [belong] to Mary
cutlery:
  is: object
  adjective: clean, dirty, small, large, new
  noun_pp: from the kitchen, from the drawer
  relative: that Mary washed, that [belong] to Mary
tool:
  under: hand_tool.n.01, kitchen_utensil.n.01
  is: object
  adjective: new, old, small, large
  relative: that [belong] to Mary, that Mary bought, that Mary found
  coordinates: attested
weapon:
  under: firearm.n.01
  is: object
  adjective: old, small, heavy, new
  relative: that [belong] to Mary
machine:
  is: goods
  adjective: small, large, modern
  relative: that [work] well, that [need] repairs
gadget:
  under: electronic_equipment.n.01, measuring_instrument.n.01, optical_instrument.n.01
  is: goods
  adjective: small, good, used, broken, modern
  relative: that [work] well, that Mary fixed, that [need] repairs
  coordinates: attested
appliance:
  under: appliance.n.02
  is: goods
  adjective: small, large, modern, broken
  relative: that [work] well, that [need] repairs, that Mary fixed
instrument:
  under: musical_instrument.n.01
  is: goods
  adjective: used, good
  relative: that [sound] good, that [need] repairs
toy:
  under: plaything.n.01
  is: household
  adjective: red, blue, yellow
stationery:
  is: object
  adjective: red, blue, new, black, cheap, green
  noun_pp: from the drawer, from the office
  relative: that [belong] to Mary, that Mary bought, that Mary found
ticket:
  uniform: no
  is: object
  adjective: valid, new, old
  relative: that [expire] in May, that [belong] to Mary
gift:
  is: object
  adjective: small, expensive, nice, special, beautiful
  relative: that Mary chose, that [cost] a lot
  coordinates: no
money:
  noun_pp: for food, for books, for the trip
  relative: that [belong] to Mary
coin:
  is: object
  adjective: old, rare, shiny
  relative: that Mary found, that [belong] to Mary
stone:
  uniform: no
  is: object
  adjective: big, small, large, wet
  noun_pp: from the garden, from the forest
  relative: that Mary found
  coordinates: no
metal:
  adjective: pure, cheap
material:
  adjective: cheap, expensive
  relative: that Mary bought
  coordinates: no
fuel:
  adjective: cheap, expensive
  noun_pp: from Russia, from Canada
toiletry:
  is: object
  adjective: cheap, expensive, new
  noun_pp: from France
  relative: that [smell] good, that Mary bought
medicine:
  is: object
  adjective: strong, new, expensive, cheap
  noun_pp: for headaches, for the pain, from the pharmacy
  relative: that the doctor recommended, that [work] quickly
tobacco:
  is: object
  adjective: cheap, expensive, strong
  noun_pp: from Cuba
product:
  is: goods
  coordinates: no
resource:
  uniform: no
  adjective: valuable, important, cheap
  noun_pp: in the region, in the country
  coordinates: no

# Things to read, watch and hear
book:
  under: book.n.01
  is: object, text
  adjective: interesting, new, old, good, boring, expensive
  noun_pp: about history, about Japan, about animals, in French, from the library, about music, about the war
  relative: that Mary recommended, that Mary likes, that [belong] to Mary, that Mary bought
writing:
  under: literary_composition.n.01
  is: text
  adjective: long, short, interesting, boring, good
  noun_pp: about the war, about Japan, about animals, in French, about love
  relative: that Mary wrote, that Mary recommended, that Mary likes, that Mary translated
letter:
  is: text
  adjective: long, short, important, urgent, strange
  noun_pp: in French, about the meeting, about the party, in English
  relative: that Mary wrote, that [look] important
  coordinates: attested
picture:
  under: painting.n.01, photograph.n.01, sculpture.n.01
  is: object
  adjective: beautiful, old, large, small
  noun_pp: of Paris, of the city, of the lake
  relative: that Mary likes, that [belong] to Mary, that Mary bought
film:
  under: movie.n.01
  adjective: good, old, new, boring, funny, interesting, long, famous
  noun_pp: about the war, about love, about animals, in French, about Japan
  relative: that Mary recommended, that Mary likes, that Mary directed
song:
  under: song.n.01
  adjective: sad, old, new, popular, beautiful, famous
  noun_pp: about love, in French, in Spanish, from the sixties
  relative: that Mary wrote, that Mary likes
music:
  adjective: loud, good, modern, live, soft
  noun_pp: from the sixties, from Brazil
  relative: that Mary likes, that Mary wrote
language:
  adjective: foreign, difficult, ancient, useful
  relative: that Mary speaks, that Mary studied
word:
  uniform: no
  adjective: difficult, long, new, short, simple
  noun_pp: in French
  relative: that Mary wrote
  coordinates: no
noise:
  adjective: loud, strange, familiar, faint
  noun_pp: from the kitchen, from the street, from the basement
  relative: that [come] from the kitchen, that Mary heard
  coordinates: no

# Events
illness:
  uniform: no
  adjective: serious
  coordinates: no
ache:
  adjective: bad, slight, terrible, mild
injury:
  adjective: serious, small, painful, minor
  noun_pp: from the accident, from the war
sport: {}
game:
  is: event
  adjective: important, exciting, difficult, long
  noun_pp: in Boston, in London
  relative: that Mary watched, that Mary organized
  coordinates: no
party:
  is: event
  adjective: big, small, private, wonderful
  noun_pp: in Boston, in the park, at the beach
  relative: that Mary organized, that [start] at noon
meeting:
  is: event
  adjective: important, long, short, boring
  noun_pp: in Boston, with Mary, at the university
  relative: that [start] at noon, that Mary arranged
  coordinates: attested
talk:
  is: event
  adjective: long, short, interesting, serious, boring
  noun_pp: about politics, about money, in French, about the future
exam:
  is: event
  adjective: difficult, important, easy, long
trip:
  adjective: long, short, expensive, pleasant
  relative: that [cost] a lot, that Mary planned
  coordinates: no
accident:
  adjective: serious, terrible, small, major
  noun_pp: near the station, in Boston, at the factory
  relative: that Mary saw, that Mary caused
  coordinates: attested
disaster:
  adjective: terrible, major, severe, big
  noun_pp: in Japan, in the south
  relative: that [cause] damage, that [destroy] houses
war:
  adjective: long, bloody, terrible, major
  noun_pp: in Europe, at sea
  coordinates: no
crime:
  adjective: serious, violent, terrible
  noun_pp: in Boston, in the city
  relative: that Mary reported

# Groups and abstractions
company:
  under: company.n.01
  adjective: small, large, big, new, foreign, successful, local
  noun_pp: in Boston, from Japan, in London
  relative: that Mary founded, that [pay] well, that [employ] students
  coordinates: no
team:
  adjective: small, good, new, local, famous
  noun_pp: from Boston, from Canada
  relative: that Mary likes, that Mary joined
  coordinates: no
family:
  uniform: no
  adjective: rich, poor, happy, young
  noun_pp: from Boston, from Canada, with three children
  relative: that [live] nearby, that Mary knows
  coordinates: no
job:
  adjective: good, new, interesting, steady
  noun_pp: in Boston, at a bank, in the city, at the university
  relative: that [pay] well, that [involve] travel
  coordinates: no
task:
  adjective: difficult, important, new, simple, interesting
  relative: that [take] months, that Mary suggested, that [require] patience
  coordinates: no
work:
  adjective: difficult, boring, important
  relative: that [take] hours
  coordinates: no
problem:
  adjective: serious, big, small, new, major, financial, technical
  noun_pp: at work, at home, at school
  relative: that [need] attention, that Mary mentioned, that Mary noticed
mistake:
  adjective: big, serious, small, terrible, careless
  noun_pp: at work, in the report, on the test
  relative: that Mary noticed, that [cost] a lot of money
question:
  adjective: serious, important, strange, personal
  noun_pp: about money, about the plan, about the price, about the schedule
  coordinates: attested
answer:
  adjective: good, simple, clear, reasonable
  relative: that [make] sense, that [satisfy] Mary, that [sound] reasonable
  coordinates: no
idea:
  adjective: good, new, interesting, simple, brilliant, practical
  relative: that [make] sense, that Mary likes, that [sound] reasonable
  coordinates: no
information:
  adjective: useful, important, new, reliable
  noun_pp: about the project, from Mary
  relative: that [seem] useful, that Mary needs
  coordinates: no
joke:
  uniform: no
  adjective: old, silly, strange
  noun_pp: about Mary, about money
  coordinates: no
rule:
  adjective: new, strict, important, old, simple
  noun_pp: about smoking, about parking
  relative: that [make] sense, that [protect] children
  coordinates: no
contract:
  is: text
  adjective: new, important, secret
  relative: that [expire] in May, that Mary wrote
  coordinates: no
dream:
  adjective: strange, terrible, long
  noun_pp: about Mary, about school, about the sea
hobby:
  uniform: no
  adjective: useful, unusual, new, strange
  coordinates: no
hole:
  adjective: big, small, large, tiny
  coordinates: no
star:
  uniform: no
  adjective: bright, small, large, distant
  coordinates: no
monster:
  uniform: no
  adjective: friendly, terrible, angry
  noun_pp: in the castle, with red eyes
  relative: that [live] in the forest
