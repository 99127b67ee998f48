fray: 1
name: Crossroads
description: >-
  Two companies, one contract, for two players at one keyboard. The old watch house has a door
  on every road; the long ways round are slow with water or open to arrows.
use: [standard]
map: |
  ####################
  #.R..=....~~~....^^#
  #S.......~~~..=...^#
  #.K.#.............=#
  #A..#..##+#=#......#
  #.M....+....#..=...#
  #...=..#....+....m.#
  #......#=#+##..#..a#
  #=.............#.k.#
  #^...=..~~~.......s#
  #^^....~~~....=..r.#
  ####################
sides:
  blue: {control: human}
  red: {control: human}
units:
  K: {kind: knight, side: blue}
  S: {kind: spearman, side: blue}
  R: {kind: rogue, side: blue}
  A: {kind: archer, side: blue}
  M: {kind: mage, side: blue}
  k: {kind: knight, side: red}
  s: {kind: spearman, side: red}
  r: {kind: rogue, side: red}
  a: {kind: archer, side: red}
  m: {kind: mage, side: red}
