# The words of the template data. Every verb takes a plain -s.
subjects: [baker, pilot, farmer, singer, lawyer, nurse, sailor, painter, student, teacher, driver, miner, tailor,
  dancer, doctor, writer, plumber, soldier, tourist, butcher, clerk, judge, poet, chemist, barber, waiter, guard]
subject adjectives: [blond, bald, bearded, married, retired, barefoot, hungry, tired, angry, cheerful, nervous, sleepy,
  thirsty, polite, shy, curious, sunburnt, left-handed, homesick, talkative]
adverbs: [quickly, slowly, quietly, happily, carefully, proudly, calmly, eagerly, sadly, gently, openly, secretly,
  firmly, boldly, politely, wearily, noisily, patiently]
verbs: [lift, paint, clean, sell, buy, hold, drop, kick, move, hide, inspect, repair, borrow, pull, throw, grab,
  weigh, draw, steal, shake, wrap, deliver, examine, return]
objects: [chair, bottle, basket, lamp, ladder, hat, kettle, drum, bucket, mirror, spoon, helmet, barrel, clock, vase,
  plate, stool, bowl, crate, whistle, bell, jug, tray, candle, boot, flute]
object adjectives: [red, green, blue, yellow, black, white, wooden, plastic, metal, broken, wet, dusty, rusty, round,
  striped, shiny, dented, sticky, antique, cracked]
