# Classes of adjectives and adverbs (model-labelled). A word that is not listed is left alone.
# One that is intersective in some senses only (old, poor, heavy) has the more careful class.
adjectives:
  intersective: >-
    red, blue, green, yellow, black, white, brown, pink, purple, gray, grey, orange, blond, blonde, striped, spotted,
    wooden, woolen, woollen, plastic, metal, metallic, leather, silk, cotton, round, square, oval, rectangular, circular,
    triangular, wet, dirty, clean, empty, broken, frozen, rusty, muddy, dusty, sticky, greasy, rotten, ripe, raw,
    boiled, fried, baked, roasted, grilled, homemade, handmade, handwritten, sick, ill, injured, wounded, hungry,
    thirsty, tired, sleepy, angry, frightened, scared, nervous, drunk, drunken, married, unmarried, divorced,
    pregnant, bald, bearded, barefoot, homeless, unemployed, armed, unarmed, stray, poisonous, edible, stolen,
    secondhand, used, locked, unlocked, crowded, deserted, abandoned, damaged, cracked, torn, burnt, swollen,
    sleeping, crying, barking, smiling, starving, french-speaking, english-speaking, left-handed, red-haired,
    american, british, canadian, australian, japanese, chinese, german, italian, russian, spanish, brazilian,
    mexican, swedish, swiss, korean, european, scottish, belgian, hungarian, polish, portuguese, norwegian, egyptian
  subsective: >-
    big, small, large, little, huge, tiny, enormous, massive, gigantic, tall, short, long, wide, narrow, broad, thick,
    thin, deep, shallow, steep, heavy, fat, slim, skinny, young, old, new, elderly, middle-aged, teenage, ancient,
    modern, antique, medieval, recent, old-fashioned, contemporary, traditional, good, bad, excellent, terrible, awful,
    horrible, wonderful, fantastic, amazing, splendid, brilliant, outstanding, remarkable, mediocre, decent, nice,
    beautiful, pretty, handsome, ugly, cute, attractive, charming, elegant, graceful, good-looking, gorgeous, shabby,
    rich, wealthy, expensive, cheap, valuable, inexpensive, costly, profitable, famous, well-known, popular, unpopular,
    unknown, obscure, prominent, distinguished, successful, talented, skilled, skillful, experienced, inexperienced,
    competent, incompetent, gifted, capable, smart, clever, intelligent, wise, foolish, careless, careful, honest,
    dishonest, brave, lazy, shy, polite, rude, kind, friendly, unfriendly, gentle, generous, selfish, cruel, strict,
    arrogant, humble, modest, loyal, faithful, reliable, trustworthy, sincere, cheerful, happy, unhappy, sad, lonely,
    jealous, curious, ambitious, diligent, hardworking, energetic, aggressive, naive, spoiled, naughty, stubborn,
    healthy, unhealthy, strong, weak, powerful, fierce, vicious, violent, dangerous, safe, harmless, deadly, fatal,
    hot, cold, warm, cool, icy, dry, humid, damp, fresh, stale, sweet, sour, bitter, salty, spicy, delicious, tasty,
    juicy, fatty, nutritious, soft, hard, smooth, rough, sharp, blunt, flat, loose, tight, stiff, fragile, sturdy,
    bright, dark, dim, shiny, colorful, pale, loud, quiet, noisy, faint, shrill, silent, fast, slow, quick, rapid,
    speedy, brief, lengthy, sudden, abrupt, gradual, steady, interesting, boring, exciting, funny, amusing, dull,
    fascinating, depressing, shocking, surprising, annoying, embarrassing, frightening, scary, disturbing, pleasant,
    unpleasant, comfortable, uncomfortable, cozy, peaceful, romantic, strange, weird, odd, bizarre, peculiar, unusual,
    mysterious, exotic, rare, unexpected, familiar, unfamiliar, difficult, easy, simple, complicated, complex, tough,
    tricky, elaborate, detailed, thorough, vague, accurate, precise, important, urgent, serious, severe, mild, minor,
    major, slight, useful, useless, helpful, practical, convenient, effective, efficient, reasonable, sensible,
    ridiculous, absurd, unfair, harsh, painful, awkward, bold, ingenious, witty, eloquent, impressive, spectacular,
    dramatic, vivid, intense, formal, informal, private, secret, anonymous, foreign, local, rural, urban, tropical,
    distant, remote, nearby, neighboring, sunny, rainy, cloudy, windy, snowy, stormy, rocky, sandy, mountainous,
    electric, electronic, digital, portable, automatic, wild, tame, busy, vacant, spacious, luxurious, fancy, tidy,
    messy, illegal, corrupt, temporary, permanent, part-time, full-time, weekly, monthly, annual, financial,
    technical, scientific, historical, grammatical, mathematical, educational, organic, unfinished, blank
  nonsubsective: >-
    fake, false, former, alleged, supposed, suspected, so-called, would-be, future, potential, possible, probable,
    likely, apparent, imaginary, fictional, artificial, counterfeit, forged, mock, pretend, toy, stuffed, virtual,
    prospective, past, previous, late, retired, ex, dead, missing, lost, failed, attempted, near, half, impossible,
    unlikely, honorary, acting, self-styled, mythical, legendary, synthetic, phony, aspiring, planned, proposed
  nonrestrictive: >-
    poor, dear, damn, damned, bloody, stupid, silly, lovely, own, whole, entire, very, mere, sheer, utter, total,
    complete, absolute, real, true, actual, certain, particular, single, only, same, main, usual, precious, blessed
adverbs:
  subsective: >-
    quickly, slowly, fast, rapidly, swiftly, hastily, hurriedly, carefully, carelessly, quietly, loudly, softly,
    silently, noisily, aloud, gently, firmly, tightly, lightly, heavily, sharply, smoothly, neatly, politely, rudely,
    angrily, nervously, anxiously, impatiently, patiently, calmly, bravely, proudly, eagerly, happily, cheerfully,
    merrily, warmly, coldly, bitterly, furiously, violently, wildly, passionately, enthusiastically, reluctantly,
    willingly, attentively, intently, thoughtfully, suspiciously, sympathetically, tactfully, bluntly, harshly,
    beautifully, gracefully, eloquently, skillfully, deftly, fluently, sweetly, peacefully, soundly, comfortably,
    brightly, vividly, vigorously, vehemently, heartily, mercilessly, secretly, openly, publicly, privately,
    deliberately, intentionally, accidentally, unexpectedly, abruptly, suddenly, promptly, briefly, thoroughly,
    securely, safely, illegally, unanimously, repeatedly, instinctively, confidently, busily, sloppily, cautiously,
    hard, outdoors, indoors, overnight, online, single-handedly, steadily, gradually, desperately, severely
  nonsubsective: >-
    almost, nearly, allegedly, supposedly, reportedly, apparently, seemingly, probably, possibly, perhaps, maybe,
    hopefully, presumably, virtually, practically, partly, partially, half, theoretically, potentially, falsely,
    formerly, mistakenly, wrongly, vainly
  nonrestrictive: >-
    really, just, very, quite, rather, actually, certainly, definitely, surely, truly, simply, indeed, obviously,
    clearly, honestly, frankly, fortunately, unfortunately, luckily, sadly, naturally, even, also, too, still, already,
    finally, eventually, anyway, literally, absolutely, totally
