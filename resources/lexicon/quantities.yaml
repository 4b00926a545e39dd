# The words that a quantity is made of: "more than (bound) minus (sign) two hundred (numeral) degrees (unit)".

numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000}

# The values that each bound allows, against the numeral's own.
bounds:
  ">=": at least, no less than, no fewer than, not less than, not fewer than, a minimum of
  ">": more than, over
  "<=": at most, no more than, not more than, a maximum of
  "<": fewer than, less than
  "=": exactly, precisely, only, just
# "Over five nights" may say when, and not how many.
bounds or prepositions: over

# These belong to the numeral, and one that has them has no value that we compare.
before a numeral: minus, negative, plus, +, -, −, –, ±, ~, ≈, <, >, ≤, ≥, $, £, €, ¥, ad, a.d.
between numerals: point, to, -, –, −, /, :, ×, x, ±, and a, and one
ending a numeral: half, third, thirds, quarter, quarters, fifth, fifths, tenth, tenths
# Units that a tagger may take for other words.
after a numeral: >-
  %, °, percent, per cent, bc, b.c., bce, ad, a.d., ce, bp, am, a.m., pm, p.m., o'clock, gmt, utc, celsius, centigrade,
  fahrenheit, kelvin, north, south, east, west, below zero, squared, cubed
tags of units: UOM, CLO
