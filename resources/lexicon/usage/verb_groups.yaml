# Uses of verbs, and what may be added to them (model-labelled). The first entry that fits is taken.
#   verbs:    lemmas, each with its particle if it has one
#   takes:    alternatives divided by ";". Each is "-" (nothing follows), or else "object" or a
#             preposition and then the noun groups that may stand there. Four more groups may be named:
#             "anyone" (any person), "name" (of a place or a language), "it" (a pronoun for a thing) and "anything".
#             "=bed" stands for that one word.
#   subjects: noun groups; people if not given
#   adverb, verb_pp: narrow the event, at the end of the verb phrase. None counts time from now.
#   verb_phrase: reads well after "and" and after "or", and neither follows from the verb nor excludes it
#   sequel:   the same, but only after "and"

# Eating and the home
- verbs: eat, taste, chew, swallow, devour
  takes: object edible meal it; -
  adverb: quickly, slowly
  verb_pp: in the kitchen, at home, at the table, after work
  verb_phrase: drink coffee, drink tea
- verbs: drink, sip
  takes: object drinkable it; -
  adverb: slowly, quickly
  verb_pp: at home, in the kitchen, after dinner, at the party, before bed
- verbs: cook, bake, fry, boil, prepare, make, grill, roast
  takes: object edible meal drinkable
  verb_pp: at home, for the guests, for the children, in the morning, for the party
  verb_phrase: wash the dishes, set the table
- verbs: cook, bake
  takes: "-"
  adverb: well, alone
  verb_pp: at home, for the guests, on weekends
  verb_phrase: wash the dishes, clean the kitchen
- verbs: cut, slice, chop, peel, mix, stir, crack
  takes: object edible
  adverb: carefully, quickly, slowly
  verb_pp: in the kitchen, on the table, for dinner
  verb_phrase: set the table
- verbs: order, serve, pour
  takes: object edible drinkable meal
  verb_pp: at the restaurant, at the party, at the hotel
- verbs: wash, clean, wipe, polish, iron, fold, sweep, dry, scrub, clean up
  takes: object object room house fixture it
  adverb: carefully, quickly
  verb_pp: in the morning, after dinner, before lunch, on Saturday
  verb_phrase: cook dinner, take out the garbage, water the plants
- verbs: smoke
  takes: object tobacco; -
  adverb: outside
  verb_pp: at home, at work, in the car, after dinner, in the garden
  verb_phrase: drink beer, drink coffee
- verbs: sleep, rest, nap, relax
  takes: "-"
  subjects: anyone creature
  adverb: peacefully, outside, upstairs
  verb_pp: on the sofa, in the garden, on the floor, after lunch
- verbs: wake up, get up
  takes: "-"
  adverb: early, late, quickly
  verb_pp: at six, at dawn, before sunrise
  sequel: take a shower, make coffee
- verbs: wear, put on, try on
  takes: object wearable
  verb_pp: at work, at the party, at the wedding
- verbs: take off, remove
  takes: object wearable
  adverb: quickly, slowly
  verb_pp: in the hall, at the door
- verbs: open, close, shut, lock, unlock
  takes: object fixture container bag furnishing it
  adverb: slowly, quietly, carefully, quickly
  verb_pp: in the morning, after dinner, at night
  verb_phrase: turn on the light
- verbs: turn on, turn off, switch on, switch off, unplug
  takes: object anything
  adverb: quickly, immediately
  verb_pp: after dinner, at midnight, in the morning
  verb_phrase: close the door, open the window
- verbs: plant, water, grow, pick
  takes: object plant tree flower fruit vegetable
  verb_pp: in the garden, behind the house, in the spring
  verb_phrase: cut the grass
- verbs: feed, pet, brush, wash, walk
  takes: object creature baby
  verb_pp: in the morning, after dinner, in the yard
  verb_phrase: water the plants

# Having and getting
- verbs: have, own
  takes: object goods pet livestock house boat book weapon
- verbs: have
  takes: object relative child friend baby
- verbs: buy, purchase, order, sell
  takes: object object edible drinkable
  adverb: online
  verb_pp: at the market, on Monday, in town, at the mall
- verbs: buy, rent, sell, build
  takes: object house boat building store eatery hotel
  verb_pp: in the spring, after the war, in October
  verb_phrase: start a business
- verbs: buy, sell
  takes: object it
  adverb: online, cheaply
  verb_pp: at the market, on Monday
- verbs: borrow, steal
  takes: object object money it
  verb_pp: from a neighbor, from a friend, on Monday
- verbs: lose, find, drop, leave, forget, hide
  takes: object bag jewel tool ticket hat shoe eyewear stationery gadget toy coin
  verb_pp: in the park, at the station, on the bus, at school, in the kitchen
- verbs: find, hide, lose
  takes: object object money it
  verb_pp: in the garden, in the basement, in the park
- verbs: bring, carry, hold, lift, push, pull, move, pick up, grab, pack, wrap
  takes: object object luggage
- verbs: pay
  takes: "-; object anything"
  adverb: immediately, online, promptly
  verb_pp: in cash, on time, in advance, by check
- verbs: earn, spend, save, waste
  takes: object money
  adverb: quickly
  verb_pp: during the summer
- verbs: need, want
  takes: object goods stationery tool
  verb_pp: for work, for the trip
- verbs: use
  takes: object tool gadget machine appliance stationery book it
  adverb: regularly, carefully
  verb_pp: at work, at home, at school
- verbs: send, receive, get, mail, deliver
  takes: object letter gift container
  verb_pp: on Monday, in the morning, before Christmas

# Making and breaking
- verbs: fix, repair, paint, build, check, replace, install
  takes: object goods fixture house boat room it
  adverb: quickly, carefully, properly
  verb_pp: on Saturday, in the morning, after work, without help
  verb_phrase: clean the garage, cut the grass
- verbs: make, sew, knit
  takes: object wearable toy furnishing linen
  verb_pp: by hand, at home
- verbs: break, smash, damage, burn, tear, destroy
  takes: object object fixture it
  adverb: accidentally, deliberately
  verb_pp: by accident, on purpose, during the party
- verbs: draw, paint, take
  takes: object picture
  verb_pp: in the park, at school, in the garden
  verb_phrase: write a poem
- verbs: write, translate, type, copy, sign, publish, print
  takes: object text song word it
  verb_pp: at home, in the evening, at the office, on Monday
- verbs: throw, kick, catch, hit
  takes: object toy stone
  verb_pp: in the park, in the yard, during the game
- verbs: catch, hunt, chase, shoot, kill
  takes: object creature fish insect
  subjects: anyone creature
  verb_pp: in the morning, near the river, at night

# Reading, learning and work
- verbs: read
  takes: object text it; -
  adverb: carefully, slowly, aloud, quickly
  verb_pp: at home, in bed, on the train, in the library, after dinner
  verb_phrase: watch TV, listen to music
- verbs: study, learn, practice, teach
  takes: object language word text music sport name; -
  verb_pp: at school, at home, at night, in college
- verbs: speak, understand
  takes: object language name
  adverb: well, perfectly
- verbs: work
  takes: "-"
  adverb: hard, alone, late, outside
  verb_pp: at night, at home, on weekends, in a bank
  verb_phrase: study
- verbs: do, finish, complete, start
  takes: object work task
  adverb: quickly, alone, early
  verb_pp: at home, after dinner, without help, on Monday
  verb_phrase: clean the kitchen, wash the dishes
- verbs: do
  takes: object it
  adverb: alone, quickly
  verb_pp: at home, on Monday, without help, at work, in public, for free
- verbs: solve, answer, explain, correct
  takes: object problem question mistake rule idea it
  adverb: quickly
  verb_pp: without help, in class
- verbs: make
  takes: object mistake
  verb_pp: at work, on the test, in class, during the game
- verbs: pass, fail, take
  takes: object exam
  verb_pp: in June, on Monday, at school
- verbs: hire, fire, interview, invite, choose
  takes: object anyone
  verb_pp: on Monday, in October, after the meeting
- verbs: find, get, lose, quit
  takes: object job
  verb_pp: in October, after college
- verbs: resign, retire, quit, graduate
  takes: "-"
  adverb: early
  verb_pp: in October, in June, in the spring
- verbs: attend, organize, cancel, miss, plan
  takes: object event trip
  verb_pp: on Monday, in October
- verbs: accept, reject, refuse, approve, change, consider, discuss
  takes: object idea contract question rule gift letter
  verb_pp: on Monday, at the meeting

# Play
- verbs: play, practice
  takes: object instrument song music
  adverb: well, beautifully, loudly
  verb_pp: at home, at the party, at night, at school
  verb_phrase: sing, dance
- verbs: play
  takes: object sport game; -
  adverb: well, outside
  verb_pp: after school, in the park, on weekends, at school
  verb_phrase: go swimming, watch TV
- verbs: sing, whistle
  takes: object song; -
  adverb: loudly, softly
  verb_pp: at the party, in the kitchen, in public, in the shower
  verb_phrase: dance, play the guitar, play the piano
- verbs: dance
  takes: "-"
  adverb: well, slowly, beautifully, alone
  verb_pp: at the party, in the street, on the stage
  verb_phrase: sing
- verbs: watch, see
  takes: object film game gadget sport
  adverb: alone
  verb_pp: at home, after dinner, on Sunday
  verb_phrase: read a book, play cards
- verbs: listen
  takes: to music song gadget
  verb_pp: at home, in the car, at night, after dinner
  verb_phrase: read a book
- verbs: listen
  takes: to anyone it; -
  adverb: carefully, patiently, quietly
  verb_pp: in class, at the meeting
  verb_phrase: take notes, ask questions
- verbs: win, lose
  takes: object game war; -
  adverb: easily
  verb_pp: on Sunday, in the final, at home
- verbs: win
  takes: object gift
  verb_pp: at school, in the contest
- verbs: swim, dive
  takes: "-"
  subjects: anyone creature
  adverb: fast, well, alone
  verb_pp: in the river, in the lake, in the sea, at night
  verb_phrase: lie in the sun
- verbs: ski, skate, hike, camp, fish, jog, exercise, hunt
  takes: "-"
  adverb: alone, regularly
  verb_pp: on weekends
  verb_phrase: play tennis, swim, play golf

# Moving
- verbs: run, walk, jump, climb, crawl
  takes: "-"
  subjects: anyone creature
  adverb: quickly, slowly, fast
  verb_pp: in the park, on the beach, in the rain
- verbs: go, come, drive, travel, return, fly
  takes: to town country name
  adverb: alone
  verb_pp: in October, with a friend, in the summer
- verbs: go, come, walk, drive, return, run, hurry
  takes: to place
  adverb: alone
  verb_pp: on Monday, in the morning, with a friend, after lunch
- verbs: move
  takes: to place name
  adverb: alone
  verb_pp: in October, after the war
  verb_phrase: find a job
- verbs: leave, come, arrive, return, go, go out, come back, go back, come in
  takes: "-"
  adverb: early, alone, late
  verb_pp: on Monday, after lunch, before noon, in the morning
- verbs: arrive
  takes: at place name; in place name
  adverb: early, late, safely
  verb_pp: on Monday, at noon, before dark, on time
- verbs: arrive, leave, stop
  takes: "-"
  subjects: transport aircraft boat taxi
  adverb: early, late
  verb_pp: on time, at noon, before dawn
- verbs: leave, enter, cross
  takes: object place
  adverb: quickly, quietly, alone
  verb_pp: in the morning, at noon
- verbs: visit
  takes: object place anyone name
  adverb: regularly
  verb_pp: in the summer, on Sunday, in October
- verbs: climb, explore
  takes: object mountain tree park
  adverb: alone, slowly
  verb_pp: in the summer, at night
- verbs: drive, ride, park
  takes: object car bicycle vehicle livestock; -
  adverb: carefully, slowly
  verb_pp: in the city, at night, in the rain
- verbs: take, catch, miss
  takes: object transport taxi aircraft
  verb_pp: in the morning, on Monday, after work
- verbs: travel
  takes: "-"
  adverb: alone, abroad
  verb_pp: by train, in the summer
- verbs: escape, run away, hide, disappear
  takes: "-"
  subjects: anyone creature
  adverb: quickly
  verb_pp: at night, during the storm, in the morning
- verbs: fall, fall down, slip, faint
  takes: "-"
  adverb: suddenly
  verb_pp: in the kitchen, on the stairs, in the street
  sequel: call for help
- verbs: sit down, stand up, kneel, lie down, turn around
  takes: "-"
  adverb: slowly, quickly, quietly
  sequel: take a deep breath, smile
- verbs: sit, stand, lie
  takes: on furnishing; in room car park; at furnishing; under tree; near anything
  adverb: alone, quietly
  verb_pp: for an hour
  sequel: read a book
- verbs: wait
  takes: "-; for anyone transport taxi"
  adverb: patiently, outside
  verb_pp: at the station, in the rain, in the lobby, for an hour
- verbs: stay
  takes: "-; at place; in place name; with anyone"
  adverb: overnight
  verb_pp: for a week, until Monday, for three days
- verbs: live
  takes: in place name; near anything; with anyone
- verbs: work
  takes: in place name; at place name; for company anyone; with anyone
  verb_pp: at night, on weekends, during the summer

# People together
- verbs: talk, speak, chat
  takes: to anyone; with anyone; about anything
  adverb: privately, briefly
  verb_pp: on the phone, at the party, after class, in French, at work
- verbs: talk, speak, whisper
  takes: "-"
  adverb: quietly, slowly, softly
  verb_pp: in class, at the meeting, during dinner
  verb_phrase: laugh
- verbs: call, phone, contact, text
  takes: object anyone
  adverb: immediately
  verb_pp: on Monday, after dinner, from the station, in the morning, from work
- verbs: meet, see, notice, recognize
  takes: object anyone
  verb_pp: at the party, at the station, in the park, at school, on Monday
- verbs: see, notice, watch, photograph, spot
  takes: object creature fish insect car boat aircraft monster
  verb_pp: in the morning, from the window, near the lake, on Sunday
- verbs: hear
  takes: object noise song music
  adverb: clearly
  verb_pp: at night, in the morning, during the storm
  verb_phrase: smell smoke
- verbs: help
  takes: object anyone; -
  verb_pp: in the kitchen, with the dishes, after school, on Monday, with the work
- verbs: kiss, hug, greet, thank, congratulate, welcome
  takes: object anyone
  adverb: warmly
  verb_pp: at the station, at the party, after dinner, in public
  verb_phrase: say goodbye
- verbs: hit, punch, kick, slap, attack, push, bite, threaten, insult
  takes: object anyone
  verb_pp: in the street, at the party, during the game, in public
- verbs: kill, murder, shoot, rob, kidnap
  takes: object anyone
  verb_pp: at night
- verbs: arrest, catch, question, find
  takes: object anyone
  verb_pp: at the airport, on Monday, near the station
- verbs: blame, criticize, praise, scold, punish, warn, ignore, interrupt, tease, defend
  takes: object anyone
  adverb: openly, repeatedly
  verb_pp: in public, at the meeting, in class
- verbs: marry, divorce
  takes: object anyone
  verb_pp: in June
- verbs: trust, believe
  takes: object anyone
  adverb: completely
- verbs: know
  takes: object anyone
  adverb: well, personally
  verb_pp: from school, from work
- verbs: look, stare, glance
  takes: at anyone object creature it
  adverb: nervously, suspiciously
  verb_pp: through the window
- verbs: look, search
  takes: for anyone object creature it
  adverb: everywhere
  verb_pp: in the garden, in the park, for an hour
- verbs: laugh, smile, grin, giggle, nod, wave, sigh, shrug, wink
  takes: "-"
  adverb: nervously, happily
  verb_pp: during the interview, during the speech
  sequel: say hello
- verbs: cry, weep, sob, cough, sneeze, snore, yawn
  takes: "-"
  subjects: anyone baby
  adverb: loudly
  verb_pp: at night, during the movie, in the car
- verbs: complain, apologize, protest, confess, object
  takes: "-"
  adverb: openly, publicly
  verb_pp: at the meeting, at work, in court
- verbs: answer, reply, respond, agree, refuse, react, decide
  takes: "-"
  adverb: immediately, quickly, politely
  verb_pp: on Monday, in writing
- verbs: ask
  takes: object question anyone
  adverb: politely
  verb_pp: in class, at the meeting, in French
- verbs: tell
  takes: object joke writing
  verb_pp: at the party, at dinner, in class
  verb_phrase: sing a song
- verbs: say, mention, admit, repeat
  takes: object it
  adverb: aloud, openly
  verb_pp: in public, at the meeting, on the phone
- verbs: die
  takes: "-"
  subjects: anyone creature
  adverb: suddenly, peacefully, young
  verb_pp: in a fire, in the winter, in an accident, during the war
- verbs: scream, shout, yell
  takes: "-; at anyone"
  verb_pp: in the street, during the game
- verbs: lie
  takes: "-; to anyone"
  adverb: deliberately
  verb_pp: about the money, about the accident
  verb_phrase: cheat, steal
- verbs: argue, quarrel, fight
  takes: "-; with anyone"
  verb_pp: about money, in public, at work
- verbs: pray
  takes: "-"
  adverb: regularly
  verb_pp: in the morning

# Liking
- verbs: like, love, enjoy
  takes: object sport
- verbs: like, love, enjoy
  takes: object music song
- verbs: like, love
  takes: object edible drinkable
- verbs: like, love
  takes: object creature

# Animals and things
- verbs: bark, howl, growl, roar, sing
  takes: "-"
  subjects: creature
  adverb: loudly
  verb_pp: at night, in the morning, in the distance
  sequel: run away
- verbs: eat, drink, play
  takes: "-; object edible drinkable creature"
  subjects: creature
  adverb: outside
  verb_pp: in the garden, in the morning, at night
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

# Outings and errands
- verbs: go, come
  takes: to event =bank =station =church
  adverb: alone
  verb_pp: with a friend, on Saturday, after work
- verbs: go back, come back
  takes: to place name; from place name
  adverb: early, alone
  verb_pp: in October, on Monday
- verbs: leave
  takes: object name
  adverb: early, alone
  verb_pp: in October, on Monday, by train
- verbs: walk, go, come, run
  takes: into room house store building
  adverb: alone
  sequel: sit down, turn on the light, look around
- verbs: look
  takes: for job place
  adverb: online
  verb_pp: in the city
- verbs: sleep
  takes: on furnishing =floor
  verb_pp: after the party, for a week
- verbs: fail
  takes: "-"
  adverb: completely, repeatedly
- verbs: follow
  takes: object anyone
  verb_pp: into the house, to the station, through the park
- verbs: consult
  takes: object professional book
  verb_pp: about the problem, on Monday
- verbs: commit
  takes: object crime
  verb_pp: at night
- verbs: chase
  takes: object anyone
  verb_pp: through the park, down the street
- verbs: decorate
  takes: object room house tree sweet
  verb_pp: for the party, with flowers

# Set phrases
- verbs: go, come, get, walk, drive, return, arrive, hurry, go back, come back
  takes: object =home
  adverb: early, alone, late
  verb_pp: after work, after the party, before dark
  sequel: take a shower, go to bed, cook dinner
- verbs: go
  takes: to =bed
  adverb: early, late
  verb_pp: before midnight, after dinner, at ten
- verbs: go, walk, drive
  takes: to =school =work =church =college =class
  adverb: early, alone
  verb_pp: on Monday, in the morning
- verbs: stay
  takes: at =home; object =home
  adverb: alone
  verb_pp: on Sunday, with the children
  sequel: watch TV, read a book
- verbs: watch
  takes: object =tv =television =news
  adverb: alone
  verb_pp: at home, after dinner, at night, in bed
  verb_phrase: listen to the radio, read a book
- verbs: take, have
  takes: object =shower =bath =nap =walk
  verb_pp: after work, in the morning, before dinner
  verb_phrase: eat breakfast
- verbs: eat, have, skip
  takes: object =breakfast =lunch =dinner =supper
  verb_pp: at work, on Monday, at home
  verb_phrase: drink coffee
- verbs: wash, do
  takes: object =dish =laundry =hair =hand =face
  adverb: quickly
  verb_pp: after dinner, in the morning
  verb_phrase: clean the kitchen, make the bed
- verbs: brush, comb
  takes: object =tooth =hair
  adverb: carefully, quickly
  verb_pp: after breakfast, in the morning
  verb_phrase: take a shower, get dressed
- verbs: answer
  takes: object =phone =telephone =door letter
  adverb: immediately, quickly
  verb_pp: in the morning, on Monday
- verbs: call
  takes: object =police =ambulance taxi
  adverb: immediately
  verb_pp: after the accident, from the station
- verbs: take
  takes: object =picture =photo =photograph medicine
  verb_pp: in the morning, at home
- verbs: tell
  takes: object =truth
  verb_pp: in court, at the meeting, about the accident
  sequel: apologize
- verbs: make
  takes: object =decision =choice =plan
  adverb: quickly, alone
  verb_pp: on Monday, at the meeting
- verbs: ask, call
  takes: for =help =advice =permission money
  adverb: immediately, repeatedly
  verb_pp: on Monday
- verbs: need, want, get
  takes: object =help =advice
  verb_pp: with the project, at work
- verbs: change
  takes: object =mind =plan =opinion
  adverb: suddenly, quickly
  verb_pp: after the meeting, on Monday
- verbs: win, lose
  takes: object =election =argument =bet =case
  verb_pp: in October, on Monday
- verbs: lose, gain
  takes: object =weight
  adverb: quickly
  verb_pp: in the summer, in college
- verbs: break, hurt, injure, sprain
  takes: object =arm =leg =finger =ankle =wrist =knee =foot =back
  verb_pp: in an accident, during the game, at work
- verbs: knock
  takes: on =door; at =door
  adverb: loudly, softly
  verb_pp: at midnight, in the morning
  verb_phrase: ring the bell

# Verbs that mean much the same whatever follows
- verbs: eat, drink
  takes: object anything
  verb_pp: at home, at the party, after work
- verbs: buy
  takes: object anything
  verb_pp: on Monday
- verbs: wear
  takes: object anything
  verb_pp: at work, at the party, at home
- verbs: read
  takes: object anything
  verb_pp: at home, at night, at school
- verbs: study, learn, teach
  takes: object =history =math =mathematics =physics =chemistry =biology =economics =medicine =law =art =science =philosophy =psychology =geography =literature =sociology
  verb_pp: in college, at night
- verbs: major
  takes: in anything
  verb_pp: in college, at Harvard
- verbs: write, reply, apologize, complain
  takes: to anyone
  adverb: immediately
  verb_pp: on Monday, after the meeting
- verbs: complain, brag
  takes: about anything
  adverb: loudly, openly
  verb_pp: at work, at the meeting
- verbs: play
  takes: with anyone creature toy
  adverb: outside
  verb_pp: in the garden, after school, in the park
  verb_phrase: watch TV
- verbs: dance
  takes: with anyone
  verb_pp: at the party, at the wedding
- verbs: go, come, go out, travel, leave, eat
  takes: with anyone
  verb_pp: on Saturday, after work, in the evening
- verbs: swim
  takes: in water =sea =ocean =pool
  adverb: alone
  verb_pp: at night, in the summer
  verb_phrase: lie in the sun
- verbs: sleep, play, hide
  takes: in place furnishing car
  adverb: alone
  verb_pp: during the storm, at night
- verbs: smile, wave, laugh
  takes: at anyone
  verb_pp: at the party, in class
- verbs: agree, disagree
  takes: with anyone
  adverb: openly, completely
- verbs: vote
  takes: for anyone
  verb_pp: in the election, in October
- verbs: graduate
  takes: from anything
  adverb: early
  verb_pp: in June, with honors
- verbs: get on, get off, board
  takes: object transport aircraft boat
  adverb: quickly, alone
  verb_pp: at noon
- verbs: leave
  takes: for place name
  adverb: early, alone
  verb_pp: on Monday, in the morning
- verbs: die
  takes: of illness; in accident war
  verb_pp: in October
- verbs: suffer
  takes: from illness ache
  verb_pp: as a child, for years
- verbs: forgive, recognize
  takes: object anyone
  adverb: immediately
- verbs: tell
  takes: object anyone
  verb_pp: about the plan, about the party, after the meeting
- verbs: hear
  takes: object anyone it
  adverb: clearly
  verb_pp: from the kitchen, on the radio
- verbs: see
  takes: object it
  verb_pp: from the window, on Monday
- verbs: find out, learn, discover, notice, decide, finish, explain, check
  takes: object it
  adverb: quickly
  verb_pp: on Monday, at work
- verbs: try, discuss
  takes: object it
  verb_pp: on Monday, at work
- verbs: touch, hurt, disturb, bother, embarrass, scare, frighten, mislead
  takes: object anyone
  adverb: deliberately, accidentally
- verbs: date
  takes: object anyone
  adverb: secretly
  verb_pp: in college, in high school
- verbs: adopt
  takes: object child baby pet
  verb_pp: in October
- verbs: join
  takes: object team company =army
  verb_pp: in October, after college
- verbs: reserve, book
  takes: object anything
  adverb: online, early
  verb_pp: in advance, on Monday
- verbs: memorize
  takes: object anything
  adverb: quickly, easily
  verb_pp: at school, in one day
- verbs: call
  takes: "-"
  adverb: early, late
  verb_pp: on Monday, after dinner, from the station
  verb_phrase: send a message, write
- verbs: give up, stop
  takes: "-"
  adverb: immediately, suddenly
- verbs: show up
  takes: "-"
  adverb: early, late, alone
  verb_pp: on Monday, at the party
