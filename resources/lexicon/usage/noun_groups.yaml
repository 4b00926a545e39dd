# Groups of the nouns in nouns.tsv (model-labelled).
#   is:          groups that it belongs to, whose adjectives it shares
#   adjective:   restrictive, and natural with every member in everyday text. One is added only to a noun that the
#                corpus has it with. One that suits only some (a famous painting) goes in noun_adjectives.tsv.
#   coordinates: no, if its members do not read as alternatives to one another; attested, if only some pairs do
human: {}
grown-up:
  is: human
  adjective: young, tall, rich, friendly, old
occupation:
  is: human
  adjective: young, good, experienced, local
object: {}
place: {}
edible: {}
drinkable: {}
text: {}
wearable: {}
goods:
  is: object
  adjective: new, old, cheap, expensive
household:
  is: goods
  adjective: big, small, large
creature:
  adjective: young, big, small, large, hungry
event: {}
site:
  is: place
person:
  is: grown-up
  adjective: famous, honest, smart, busy
  coordinates: no
child:
  is: human
  adjective: shy, tall, hungry, polite, healthy
baby:
  adjective: healthy, hungry, sick, happy
pupil:
  is: human
  adjective: good, new, lazy, smart, foreign, young, bright
professional:
  adjective: famous
  is: occupation
worker:
  is: occupation
officer:
  is: human
  adjective: young, brave, experienced, tall, armed
  coordinates: attested
leader:
  adjective: young, powerful, popular, honest, famous, corrupt, wise, rich
  coordinates: attested
artist:
  is: human
  adjective: young, famous, talented, successful, good, popular, local
athlete:
  is: human
  adjective: young, good, famous, strong, experienced, tall
criminal:
  adjective: young, dangerous, armed, famous, clever
  coordinates: attested
patient:
  is: human
  adjective: young, elderly
  coordinates: no
friend:
  is: human
  adjective: rich, young, new, famous
  coordinates: attested
relative:
  adjective: rich, married, famous
  coordinates: attested
parent:
  adjective: strict, young, rich, busy
animal:
  is: creature
  adjective: wild, dangerous, strange, rare
pet:
  is: creature
  adjective: black, white, brown, old, friendly, cute
livestock:
  is: creature
  adjective: black, white, brown, old, healthy
beast:
  is: creature
  adjective: old, wounded, huge
critter:
  is: creature
  adjective: brown, black, tiny, huge
bird:
  is: creature
  adjective: beautiful, wounded, rare
fowl:
  is: creature
  adjective: white, fat, old
fish:
  adjective: big, small, large, huge, young
insect:
  adjective: big, small, tiny, huge, black
plant:
  is: object
  adjective: small, large, rare, tall, tropical
  coordinates: attested
tree:
  adjective: tall, big, old, small, young, large
flower:
  is: object
  adjective: red, white, yellow, fresh, beautiful, pink
food:
  is: edible
  adjective: fresh, hot, spicy, healthy, cheap, frozen, good
staple:
  is: edible
  adjective: fresh, cheap, good, expensive
meat:
  is: edible
  adjective: fresh, raw, fried, cheap, frozen, grilled, cold
dish:
  is: edible
  adjective: homemade, fresh
sweet:
  is: edible
  adjective: delicious, homemade, fresh, cheap
fruit:
  is: edible
  adjective: fresh, ripe, rotten, big, small
vegetable:
  is: edible
  adjective: fresh, raw, frozen, rotten, organic
nut:
  is: edible
  adjective: fresh, roasted, raw
seasoning:
  is: edible
  adjective: cheap, expensive
meal:
  adjective: big, light, hot, delicious, quick, healthy
drink:
  is: drinkable
  adjective: cold, hot, sweet
softdrink:
  is: drinkable
  adjective: cold, fresh, warm
hotdrink:
  is: drinkable
  adjective: hot, strong, fresh, cold, good
alcohol:
  is: drinkable
  adjective: cheap, expensive, good, cold
vehicle:
  is: goods
  adjective: large, small, heavy
car:
  is: goods
  adjective: red, black, white, blue, small, big, fast, used
taxi:
  coordinates: no
bicycle:
  is: goods
  adjective: red, blue, black, used
transport:
  adjective: crowded, early, empty, slow
aircraft:
  adjective: small, large, private, military, old, new
boat:
  adjective: small, large, old, new, big, wooden, white
building:
  is: site
  adjective: old, tall, large, new, small, huge
  coordinates: attested
house:
  is: place
  adjective: big, small, old, new, large, beautiful, expensive, cheap
hotel:
  is: site
  adjective: cheap, expensive, small, good, new, quiet
eatery:
  is: site
  adjective: cheap, expensive, small, good, new, crowded, popular
store:
  is: site
  adjective: small, big, new, large, local, crowded
institution:
  is: site
  adjective: new, large, small, old, big, modern
  coordinates: attested
room:
  is: place
  adjective: small, large, big, dark, clean, empty, quiet
town:
  is: place
  adjective: small, large, quiet, beautiful, old
country:
  is: place
  adjective: small, large, rich, poor, beautiful, warm
  coordinates: no
park:
  is: place
  adjective: large, small, beautiful, quiet, big
  coordinates: attested
mountain:
  is: place
  adjective: small, beautiful
water:
  is: place
  adjective: deep, small, large, clean, shallow
road:
  is: place
  adjective: narrow, wide, long, new, old
  coordinates: attested
furniture:
  is: goods
  adjective: wooden, modern, antique
furnishing:
  is: household
  adjective: wooden, white, antique
linen:
  is: goods
  adjective: clean, white, blue, soft, dirty, thick
  coordinates: attested
fixture:
  adjective: new, old, wooden, white, large, broken
  coordinates: attested
clothing:
  is: goods, wearable
  adjective: warm, clean, dirty, black, wet
garment:
  is: goods, wearable
  adjective: blue, black, red, white, green, gray, clean
legwear:
  is: goods, wearable
  adjective: blue, black, white, tight, gray
hat:
  is: goods, wearable
  adjective: black, red, white, blue, big
shoe:
  is: goods, wearable
  adjective: black, brown, red, white, comfortable, dirty
eyewear:
  is: goods, wearable
jewel:
  is: goods, wearable
  adjective: beautiful, valuable, antique
bag:
  is: household
  adjective: black, brown, heavy, red, blue
  coordinates: attested
luggage:
  adjective: heavy, new, expensive
container:
  is: object
  adjective: empty, large, small, big, heavy
  coordinates: attested
tableware:
  is: object
  adjective: clean, dirty, large, small, empty, new
cutlery:
  is: object
  adjective: clean, dirty, small, large, new
tool:
  is: object
  adjective: new, old, small, large
  coordinates: attested
weapon:
  is: object
  adjective: old, small, heavy, new
machine:
  is: goods
  adjective: small, large, modern
gadget:
  is: goods
  adjective: small, good, used, broken, modern
  coordinates: attested
appliance:
  is: goods
  adjective: small, large, modern, broken
instrument:
  is: goods
  adjective: used, good
toy:
  is: household
  adjective: red, blue, yellow
stationery:
  is: object
  adjective: red, blue, new, black, cheap, green
ticket:
  is: object
  adjective: valid, new, old
  coordinates: attested
gift:
  is: object
  adjective: small, expensive, nice, special, beautiful
  coordinates: no
money: {}
coin:
  is: object
  adjective: old, rare, shiny
stone:
  is: object
  adjective: big, small, large, wet
  coordinates: no
metal:
  adjective: pure, cheap
material:
  adjective: cheap, expensive
  coordinates: no
fuel:
  adjective: cheap, expensive
  coordinates: attested
toiletry:
  is: object
  adjective: cheap, expensive, new
  coordinates: attested
medicine:
  is: object
  adjective: strong, new, expensive, cheap
  coordinates: attested
tobacco:
  is: object
  adjective: cheap, expensive, strong
product:
  is: goods
  coordinates: no
resource:
  adjective: valuable, important, cheap
  coordinates: no
book:
  is: object, text
  adjective: interesting, new, old, good, boring, expensive
writing:
  is: text
  adjective: long, short, interesting, boring, good
  coordinates: attested
letter:
  is: text
  adjective: long, short, important, urgent, strange
  coordinates: attested
picture:
  is: object
  adjective: beautiful, old, large, small
film:
  adjective: good, old, new, boring, funny, interesting, long, famous
song:
  adjective: sad, old, new, popular, beautiful, famous
music:
  adjective: loud, good, modern, live, soft
language:
  adjective: foreign, difficult, ancient, useful
word:
  adjective: difficult, long, new, short, simple
  coordinates: no
noise:
  adjective: loud, strange, familiar, faint
  coordinates: no
illness:
  adjective: serious
  coordinates: no
ache:
  adjective: bad, slight, terrible, mild
injury:
  adjective: serious, small, painful, minor
sport: {}
game:
  is: event
  adjective: important, exciting, difficult, long
  coordinates: no
party:
  is: event
  adjective: big, small, private, wonderful
meeting:
  is: event
  adjective: important, long, short, boring
  coordinates: attested
talk:
  is: event
  adjective: long, short, interesting, serious, boring
  coordinates: attested
exam:
  is: event
  adjective: difficult, important, easy, long
  coordinates: attested
trip:
  adjective: long, short, expensive, pleasant
  coordinates: no
accident:
  adjective: serious, terrible, small, major
  coordinates: attested
disaster:
  adjective: terrible, major, severe, big
war:
  adjective: long, bloody, terrible, major
  coordinates: no
crime:
  adjective: serious, violent, terrible
company:
  adjective: small, large, big, new, foreign, successful, local
  coordinates: no
team:
  adjective: small, good, new, local, famous
  coordinates: no
family:
  adjective: rich, poor, happy, young
  coordinates: no
job:
  adjective: good, new, interesting, steady
  coordinates: no
task:
  adjective: difficult, important, new, simple, interesting
  coordinates: no
work:
  adjective: difficult, boring, important
  coordinates: no
problem:
  adjective: serious, big, small, new, major, financial, technical
mistake:
  adjective: big, serious, small, terrible, careless
question:
  adjective: serious, important, strange, personal
  coordinates: attested
answer:
  adjective: good, simple, clear, reasonable
  coordinates: no
idea:
  adjective: good, new, interesting, simple, brilliant, practical
  coordinates: no
information:
  adjective: useful, important, new, reliable
  coordinates: no
joke:
  adjective: old, silly, strange
  coordinates: no
rule:
  adjective: new, strict, important, old, simple
  coordinates: no
contract:
  is: text
  adjective: new, important, secret
  coordinates: no
dream:
  adjective: strange, terrible, long
hobby:
  adjective: useful, unusual, new, strange
  coordinates: no
hole:
  adjective: big, small, large, tiny
  coordinates: no
star:
  adjective: bright, small, large, distant
  coordinates: no
monster:
  adjective: friendly, terrible, angry
germ:
  coordinates: attested
seed:
  coordinates: attested
diet:
  coordinates: attested
cart:
  coordinates: attested
equipment:
  coordinates: attested
chemical:
  coordinates: attested
treatment:
  coordinates: attested
organ:
  coordinates: attested
authority:
  coordinates: attested
software:
  coordinates: attested
dance:
  coordinates: attested
weather:
  coordinates: attested
payment:
  coordinates: attested
subject:
  coordinates: attested
gesture:
  coordinates: attested
feeling:
  coordinates: attested
season:
  coordinates: attested
