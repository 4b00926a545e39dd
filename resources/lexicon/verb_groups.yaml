# Uses of verbs, and what may be added to them (model-labelled). The first entry that fits is taken.
#   verbs:    lemmas, each with its particle if it has one
#   takes:    alternatives divided by ";". Each is "-" (nothing follows), or else "object" or a
#             preposition and then the noun groups that may stand there. Four more groups may be named:
#             "anyone" (any person), "name" (of a place or a language), "it" (a pronoun for a thing) and "anything".
#   subjects: noun groups; people if not given
#   adverb, verb_pp: narrow the event, at the end of the verb phrase. None counts time from now.
#   verb_phrase: reads well after "and" and after "or", and neither follows from the verb nor excludes it

# Eating and the home
- verbs: eat, taste, chew, swallow, devour
  takes: object edible meal it; -
  adverb: quickly, slowly, outside, alone
  verb_pp: in the kitchen, at home, in the garden, at the table, after work
  verb_phrase: drink coffee, drink some water, watch TV, read the newspaper, listen to the radio
- verbs: drink, sip
  takes: object drinkable it; -
  adverb: slowly, quickly, alone
  verb_pp: at home, in the kitchen, after dinner, at the party, before bed
  verb_phrase: eat a sandwich, watch TV, read the newspaper, listen to music, play cards
- verbs: cook, bake, fry, boil, prepare, make, grill, roast
  takes: object edible meal drinkable
  adverb: quickly, carefully
  verb_pp: at home, for the guests, for the children, in the morning, for the party
  verb_phrase: wash the dishes, set the table, clean the kitchen, listen to the radio
- verbs: cook, bake
  takes: "-"
  adverb: well, alone
  verb_pp: at home, for the guests, on weekends
  verb_phrase: wash the dishes, clean the kitchen, set the table
- verbs: cut, slice, chop, peel, mix, stir, crack
  takes: object edible
  adverb: carefully, quickly, slowly
  verb_pp: in the kitchen, on the table, for dinner
  verb_phrase: boil some water, wash the dishes, set the table
- verbs: order, serve, pour
  takes: object edible drinkable meal
  verb_pp: at the restaurant, at the party, at the hotel
  verb_phrase: talk to the waiter, pay the bill
- verbs: wash, clean, wipe, polish, iron, fold, sweep, dry, scrub, clean up
  takes: object object room house fixture it
  adverb: carefully, quickly, thoroughly
  verb_pp: in the morning, after dinner, before lunch, on Saturday
  verb_phrase: cook dinner, take out the garbage, water the plants, make the bed
- verbs: smoke
  takes: object tobacco; -
  adverb: outside, indoors
  verb_pp: at home, at work, in the car, after dinner, in the garden
  verb_phrase: drink beer, drink coffee, play cards
- verbs: sleep, rest, nap, relax
  takes: "-"
  subjects: anyone creature
  adverb: peacefully, outside, upstairs
  verb_pp: on the sofa, in the garden, on the floor, after lunch
- verbs: wake up, get up
  takes: "-"
  adverb: early, late, quickly
  verb_pp: at six, at dawn, before sunrise
  verb_phrase: take a shower, make coffee
- verbs: wear, put on, try on
  takes: object wearable
  verb_pp: at work, at the party, at home, at school, at the wedding
  verb_phrase: carry an umbrella, carry a bag
- verbs: take off, remove
  takes: object wearable
  adverb: quickly, slowly
  verb_pp: in the hall, at the door
  verb_phrase: sit down, close the door
- verbs: open, close, shut, lock, unlock
  takes: object fixture container bag furnishing it
  adverb: slowly, quietly, carefully, quickly
  verb_pp: in the morning, after dinner, at night
  verb_phrase: turn on the light, sit down, turn off the radio
- verbs: turn on, turn off, switch on, switch off, unplug
  takes: object anything
  adverb: quickly, immediately
  verb_pp: after dinner, at midnight, in the morning
  verb_phrase: close the door, open the window, sit down
- verbs: plant, water, grow, pick
  takes: object plant tree flower fruit vegetable
  verb_pp: in the garden, behind the house, in the spring
  verb_phrase: cut the grass, feed the chickens, paint the fence
- verbs: feed, pet, brush, wash, walk
  takes: object creature baby
  verb_pp: in the morning, after dinner, in the yard
  verb_phrase: water the plants, clean the kitchen, cook dinner

# Having and getting
- verbs: have, own
  takes: object goods pet livestock house boat book weapon
  verb_phrase: live in Boston, live alone, work in a bank, live in the city, earn a lot of money
- verbs: have
  takes: object relative child friend baby
  verb_phrase: live in Boston, own a house, work in a bank, live in the city
- verbs: buy, purchase, order, rent, sell, get
  takes: object object edible drinkable
  adverb: online
  verb_pp: in Boston, at the market, on Monday, in town, at the mall
  verb_phrase: go to the bank, visit a friend, eat lunch, pay the rent
- verbs: buy, rent, sell, build
  takes: object house boat building store eatery hotel
  verb_pp: in the spring, after the war, in October
  verb_phrase: start a business, get married, change jobs
- verbs: buy, sell
  takes: object it
  adverb: online, cheaply
  verb_pp: in Boston, at the market, on Monday
- verbs: borrow, steal
  takes: object object money it
  verb_pp: from Mary, from a neighbor, from a friend, on Monday
  verb_phrase: leave town, tell a lie
- verbs: lose, find, drop, leave, forget, hide
  takes: object bag jewel tool ticket hat shoe eyewear stationery gadget toy coin
  verb_pp: in the park, at the station, on the bus, at school, in the kitchen
  verb_phrase: miss the train, call the police
- verbs: find, hide, lose
  takes: object object money it
  verb_pp: in the garden, in the basement, in the park
  verb_phrase: call the police, call Mary
- verbs: bring, carry, hold, lift, push, pull, move, pick up, grab, pack, wrap
  takes: object object luggage
  adverb: carefully
  verb_phrase: open the door, talk to Mary, call a taxi
- verbs: pay
  takes: "-; object anything"
  adverb: immediately, online, promptly
  verb_pp: in cash, on time, in advance, by check
- verbs: earn, spend, save, waste
  takes: object money
  adverb: quickly
  verb_pp: in Boston, during the summer
  verb_phrase: travel abroad, work hard
- verbs: need, want
  takes: object object
  verb_pp: for work, for the trip, for the party, for school
- verbs: use
  takes: object tool gadget machine appliance stationery book it
  adverb: regularly, carefully
  verb_pp: at work, at home, at school
  verb_phrase: ask for help, read the instructions
- verbs: send, receive, get, mail, deliver
  takes: object letter gift container
  verb_pp: on Monday, in the morning, before Christmas
  verb_phrase: call Mary, talk to Mary

# Making and breaking
- verbs: fix, repair, paint, build, check, replace, install, test
  takes: object object fixture house boat room it
  adverb: quickly, carefully, properly
  verb_pp: on Saturday, in the morning, after work, without help
  verb_phrase: clean the garage, cut the grass, wash the windows
- verbs: make, sew, knit
  takes: object wearable toy furnishing linen
  verb_pp: by hand, at home, for Mary
  verb_phrase: watch TV, listen to the radio, bake a cake
- verbs: break, smash, damage, burn, tear, destroy, spill
  takes: object object fixture drinkable it
  adverb: accidentally, deliberately
  verb_pp: by accident, on purpose, during the party
  verb_phrase: run away, make a mess
- verbs: draw, paint, take
  takes: object picture
  verb_pp: in the park, at school, in the garden, for Mary
  verb_phrase: write a poem, listen to music, talk to Mary
- verbs: write, translate, type, copy, sign, publish, print
  takes: object text song word it
  adverb: quickly, carefully
  verb_pp: at home, in the evening, at the office, on Monday
  verb_phrase: call Mary, give a speech, drink coffee, listen to music
- verbs: throw, kick, catch, hit
  takes: object toy stone
  verb_pp: in the park, in the yard, during the game
  verb_phrase: run away, shout at Mary
- verbs: catch, hunt, chase, shoot, kill
  takes: object creature fish insect
  subjects: anyone creature
  verb_pp: in the morning, near the river, at night
  verb_phrase: run away, climb a tree

# Reading, learning and work
- verbs: read
  takes: object text it; -
  adverb: carefully, slowly, aloud, quickly
  verb_pp: at home, in bed, on the train, in the library, after dinner
  verb_phrase: watch TV, listen to music, drink tea, write a letter, take notes
- verbs: study, learn, practice, teach
  takes: object language word text music sport name; -
  verb_pp: at school, at home, in Boston, at night, in college
  verb_phrase: play tennis, work in a bank, read books, play the piano
- verbs: speak, understand
  takes: object language name
  adverb: well, perfectly
  verb_phrase: play the piano, live in Boston, travel a lot, like music
- verbs: work
  takes: "-"
  adverb: hard, alone, late, outside
  verb_pp: at night, at home, on weekends, in Boston, in a bank
  verb_phrase: study French, go to school, travel a lot
- verbs: do, finish, complete, start
  takes: object work task
  adverb: quickly, alone, early
  verb_pp: at home, after dinner, without help, on Monday
  verb_phrase: watch TV, clean the kitchen, call Mary
- verbs: do, finish, try
  takes: object it
  adverb: alone, quickly, carefully, properly
  verb_pp: at home, on Monday, without help, at work, in public
  verb_phrase: ask for help, talk to Mary, call Mary
- verbs: solve, answer, explain, correct, understand, describe
  takes: object problem question mistake rule idea it
  adverb: quickly, easily, correctly
  verb_pp: without help, in class
  verb_phrase: ask for help, take notes
- verbs: make
  takes: object mistake
  verb_pp: at work, on the test, in class, during the game
  verb_phrase: forget the rules, ask for help, miss the deadline
- verbs: pass, fail, take
  takes: object exam
  verb_pp: in June, on Monday, at school
  verb_phrase: find a job, write an essay
- verbs: hire, fire, interview, invite, choose
  takes: object anyone
  verb_pp: on Monday, in October, after the meeting
  verb_phrase: call the manager, change the schedule
- verbs: find, get, lose, quit
  takes: object job
  adverb: quickly
  verb_pp: in October, after college
  verb_phrase: move to Boston, go back to school, get married
- verbs: resign, retire, quit, graduate
  takes: "-"
  adverb: early
  verb_pp: in October, in June, in the spring
  verb_phrase: move to Boston, start a business, go abroad
- verbs: attend, organize, cancel, miss, plan
  takes: object event trip
  verb_pp: on Monday, in October
  verb_phrase: call Mary, write a report, visit a friend
- verbs: accept, reject, refuse, approve, change, consider, discuss
  takes: object idea contract question rule gift letter
  adverb: immediately, quickly
  verb_pp: on Monday, at the meeting
  verb_phrase: talk to a lawyer, ask for advice

# Play
- verbs: play, practice
  takes: object instrument song music
  adverb: well, beautifully, loudly
  verb_pp: at home, at the party, at night, at school
  verb_phrase: sing, dance, write songs
- verbs: play
  takes: object sport game; -
  adverb: well, outside
  verb_pp: after school, in the park, with Mary, on weekends, at school
  verb_phrase: go swimming, watch TV, listen to music, ride a bike
- verbs: sing, whistle
  takes: object song; -
  adverb: loudly, softly, beautifully, well
  verb_pp: at the party, in the kitchen, in public, in the shower
  verb_phrase: dance, play the guitar, play the piano
- verbs: dance
  takes: "-"
  adverb: well, slowly, beautifully, alone
  verb_pp: at the party, with Mary, in the street, on the stage
  verb_phrase: sing, play the guitar, drink wine
- verbs: watch, see
  takes: object film game gadget sport
  adverb: alone
  verb_pp: at home, with Mary, after dinner, on Sunday
  verb_phrase: eat popcorn, read a book, play cards, drink beer
- verbs: listen
  takes: to music song gadget
  verb_pp: at home, in the car, at night, after dinner
  verb_phrase: read a book, drink tea, play cards
- verbs: listen
  takes: to anyone it; -
  adverb: carefully, patiently, quietly
  verb_pp: in class, at the meeting
  verb_phrase: take notes, ask questions
- verbs: win, lose
  takes: object game war; -
  adverb: easily
  verb_pp: on Sunday, in Boston, at home
  verb_phrase: break the record, play well
- verbs: win
  takes: object gift
  verb_pp: at school, in Boston, in the contest
  verb_phrase: break the record, give a speech
- verbs: swim, dive
  takes: "-"
  subjects: anyone creature
  adverb: fast, well, alone
  verb_pp: in the river, in the lake, in the sea, at night
  verb_phrase: play in the sand, lie in the sun
- verbs: ski, skate, hike, camp, fish, jog, exercise, hunt
  takes: "-"
  adverb: alone, regularly
  verb_pp: with Mary, on weekends, in Canada
  verb_phrase: play tennis, swim, play golf

# Moving
- verbs: run, walk, jump, climb, crawl
  takes: "-"
  subjects: anyone creature
  adverb: quickly, slowly, fast
  verb_pp: in the park, on the beach, in the rain
  verb_phrase: swim, play in the snow
- verbs: go, come, walk, drive, travel, return, fly, run, hurry
  takes: to place name
  adverb: alone
  verb_pp: with Mary, on Monday, in the morning, with a friend, after lunch
  verb_phrase: visit a friend, meet Mary, buy some food, call Mary
- verbs: move
  takes: to place name
  adverb: alone
  verb_pp: in October, after the war, with Mary
  verb_phrase: find a job, buy a house, get married
- verbs: leave, come, arrive, return, go, go out, come back, go back, come in
  takes: "-"
  adverb: early, alone, late
  verb_pp: on Monday, after lunch, with Mary, before noon, in the morning
  verb_phrase: call Mary, send a message
- verbs: arrive
  takes: at place name; in place name
  adverb: early, late, safely
  verb_pp: on Monday, at noon, before dark, on time
  verb_phrase: call Mary, send a message
- verbs: arrive, leave, stop
  takes: "-"
  subjects: transport aircraft boat taxi
  adverb: early, late
  verb_pp: on time, at noon, before dawn
- verbs: leave, enter, cross
  takes: object place
  adverb: quickly, quietly, alone
  verb_pp: in the morning, at noon, with Mary
  verb_phrase: call Mary, call a taxi
- verbs: visit
  takes: object place anyone name
  adverb: regularly
  verb_pp: in the summer, on Sunday, with Mary, in October
  verb_phrase: go shopping, take some pictures, go to the beach
- verbs: climb, explore
  takes: object mountain tree park
  adverb: alone, slowly
  verb_pp: in the summer, with Mary, at night
  verb_phrase: take some pictures, swim in the lake
- verbs: drive, ride, park
  takes: object car bicycle vehicle livestock; -
  adverb: carefully, slowly
  verb_pp: in the city, at night, in the rain
  verb_phrase: listen to the radio, talk on the phone
- verbs: take, catch, miss
  takes: object transport taxi aircraft
  verb_pp: in the morning, on Monday, after work
  verb_phrase: call Mary, buy a newspaper
- verbs: travel
  takes: "-"
  adverb: alone, abroad
  verb_pp: by train, in the summer, with Mary
  verb_phrase: study languages, write books
- verbs: escape, run away, hide, disappear
  takes: "-"
  subjects: anyone creature
  adverb: quickly
  verb_pp: at night, during the storm, in the morning
- verbs: fall, fall down, slip, faint
  takes: "-"
  adverb: suddenly
  verb_pp: in the kitchen, on the stairs, in the street
  verb_phrase: break a leg, call for help
- verbs: sit down, stand up, kneel, lie down, turn around
  takes: "-"
  adverb: slowly, quickly, quietly
  verb_phrase: look at Mary, open a book, take a deep breath
- verbs: sit, stand, lie
  takes: on furnishing; in room car park; at furnishing; under tree; near anything
  adverb: alone, quietly
  verb_pp: with Mary, for an hour
  verb_phrase: read a book, listen to music, drink tea, talk to Mary
- verbs: wait
  takes: "-; for anyone transport taxi"
  adverb: patiently, outside
  verb_pp: at the station, in the rain, in the lobby, for an hour
  verb_phrase: read a magazine, drink coffee, listen to music
- verbs: stay
  takes: "-; at place; in place name; with anyone"
  adverb: overnight
  verb_pp: for a week, until Monday, for three days
  verb_phrase: help Mary, read a book
- verbs: live
  takes: in place name; near anything; with anyone
  verb_phrase: work in a bank, speak French, own a car, teach music, have a dog
- verbs: work
  takes: in place name; at place name; for company anyone; with anyone
  verb_pp: at night, on weekends, during the summer
  verb_phrase: speak French, own a car, live nearby, study at night

# People together
- verbs: talk, speak, chat
  takes: to anyone; with anyone; about anything
  adverb: privately, briefly, quietly
  verb_pp: on the phone, at the party, after class, in French, at work
  verb_phrase: write a letter, drink coffee, ask for advice
- verbs: talk, speak, whisper
  takes: "-"
  adverb: quietly, slowly, softly
  verb_pp: in class, at the meeting, during dinner
  verb_phrase: laugh, smile, take notes
- verbs: call, phone, contact, text
  takes: object anyone
  adverb: immediately
  verb_pp: on Monday, after dinner, from the station, in the morning, from work
  verb_phrase: send a message, write a letter, ask for help
- verbs: meet, see, notice, recognize
  takes: object anyone
  verb_pp: at the party, in Boston, at the station, in the park, at school, on Monday
  verb_phrase: talk to Mary, visit the museum, go to the party
- verbs: see, notice, watch, photograph, spot
  takes: object creature fish insect car boat aircraft monster
  verb_pp: in the morning, from the window, near the lake, on Sunday
  verb_phrase: hear a noise, take a picture
- verbs: hear
  takes: object noise song music
  adverb: clearly
  verb_pp: at night, in the morning, during the storm
  verb_phrase: see a light, smell smoke
- verbs: help
  takes: object anyone; -
  adverb: willingly
  verb_pp: in the kitchen, with the dishes, after school, on Monday, with the work
  verb_phrase: call a doctor, give advice, ask questions
- verbs: kiss, hug, greet, thank, congratulate, welcome
  takes: object anyone
  adverb: warmly
  verb_pp: at the station, at the party, after dinner, in public
  verb_phrase: say goodbye, smile, wave
- verbs: hit, punch, kick, slap, attack, push, bite, threaten, insult
  takes: object anyone
  verb_pp: in the street, at the party, during the game, in public
  verb_phrase: run away, break a window, start a fight
- verbs: kill, murder, shoot, stab, rob, kidnap, poison
  takes: object anyone
  verb_pp: at night, in Boston, on Monday
  verb_phrase: steal the money, leave town
- verbs: arrest, catch, question, follow, rescue, find
  takes: object anyone
  verb_pp: at the airport, in Boston, on Monday, near the station
  verb_phrase: search the house, write a report
- verbs: blame, criticize, praise, scold, punish, warn, ignore, interrupt, tease, defend
  takes: object anyone
  adverb: openly, repeatedly
  verb_pp: in public, at the meeting, in class
  verb_phrase: leave the room, start an argument
- verbs: marry, divorce
  takes: object anyone
  verb_pp: in June, after college, in Boston
  verb_phrase: move to Australia, buy a house
- verbs: trust, believe
  takes: object anyone
  adverb: completely
- verbs: know
  takes: object anyone
  adverb: well, personally
  verb_pp: from school, from work
  verb_phrase: live nearby, work here
- verbs: look, stare, glance, smile, wave, point
  takes: at anyone object creature it
  adverb: briefly, nervously
  verb_pp: for a moment, through the window
  verb_phrase: say hello, ask a question
- verbs: look, search
  takes: for anyone object creature it
  adverb: everywhere
  verb_pp: in the garden, in the park, for an hour
  verb_phrase: call Mary, ask for help
- verbs: laugh, smile, grin, giggle, nod, wave, sigh, shrug, wink
  takes: "-"
  adverb: nervously, happily, politely
  verb_pp: during the interview, at the end
  verb_phrase: say hello, look at Mary, tell a joke
- verbs: cry, weep, sob, scream, shout, yell, cough, sneeze, snore, yawn
  takes: "-"
  subjects: anyone baby
  adverb: loudly
  verb_pp: at night, during the movie, in the car
  verb_phrase: leave the room, wake the neighbors
- verbs: complain, apologize, protest, confess, argue, lie, cheat, object
  takes: "-"
  adverb: openly, publicly
  verb_pp: at the meeting, at work, in court
  verb_phrase: leave the room, ask for money
- verbs: answer, reply, respond, agree, refuse, react, decide
  takes: "-"
  adverb: immediately, quickly, politely
  verb_pp: on Monday, in writing
  verb_phrase: ask a question, smile
- verbs: ask
  takes: object question anyone
  adverb: politely
  verb_pp: in class, at the meeting, in French
  verb_phrase: take notes, read the instructions
- verbs: tell
  takes: object joke writing
  verb_pp: at the party, at dinner, in class
  verb_phrase: sing a song, play a game
- verbs: say, mention, admit, repeat
  takes: object it
  adverb: aloud, openly
  verb_pp: in public, at the meeting, on the phone
- verbs: die
  takes: "-"
  subjects: anyone creature
  adverb: suddenly, peacefully, young
  verb_pp: in the fire, in the winter, in an accident, during the war
- verbs: succeed, fail, survive, recover
  takes: "-"
  verb_pp: in the end
- verbs: vote, pray
  takes: "-"
  adverb: regularly
  verb_pp: in the morning

# Liking
- verbs: like, love, enjoy, hate
  takes: object sport music creature edible drinkable film book
  verb_phrase: play the piano, speak French, live in the country, travel a lot, read a lot
- verbs: like, love, hate, admire, respect, miss
  takes: object anyone
  verb_phrase: live nearby, work here

# Animals and things
- verbs: bark, howl, growl, roar, sing
  takes: "-"
  subjects: creature
  adverb: loudly
  verb_pp: at night, in the morning, in the distance
  verb_phrase: run away, make a mess
- verbs: eat, drink, play
  takes: "-; object edible drinkable creature"
  subjects: creature
  adverb: outside
  verb_pp: in the garden, in the morning, at night
  verb_phrase: sleep, run around
- verbs: fly
  takes: "-"
  subjects: bird insect aircraft
  adverb: high, fast, low
  verb_pp: at night, over the lake, over the city
- verbs: ring
  takes: "-"
  subjects: gadget
  adverb: loudly, suddenly
  verb_pp: at midnight, during dinner
- verbs: happen, occur, start, begin, end
  takes: "-"
  subjects: accident disaster event war
  adverb: suddenly, early
  verb_pp: on Monday, at noon, in the morning
- verbs: bloom, grow
  takes: "-"
  subjects: flower plant tree
  adverb: quickly
  verb_pp: in the spring, in the shade
- verbs: open, close
  takes: "-"
  subjects: store eatery institution
  adverb: early, late
  verb_pp: at nine, on Sundays
- verbs: open, close, break, explode, collapse, sink, crash, burn
  takes: "-"
  subjects: fixture building house boat aircraft car weapon
  adverb: suddenly
  verb_pp: during the storm, at night
