# What a user can do about each reason for dropping pairs. The summary of a run prints it after the reason.
low score: lower `score` in the recipe to keep pairs that read less well
would give its label away: "too few pairs have its words with another label; give more varied text, or write `balance: false`"
enough of its label: too few pairs have another label; give more text
cap on one source: raise `caps.source` in the recipe
cap on one substitution: raise `caps.substitution` in the recipe
enough of its phenomenon: change `mix` or `caps.nonmonotone` in the recipe
enough of its kind: change `quotas` in the recipe
past the recipe's size: raise `size` in the recipe
enough claims: raise `claims` in the recipe
