fray: 1
name: Crossroads
description: >-
  Two companies, one contract, for two players at one keyboard. The old watch house has a door
  on every road; the long ways round are slow with water or open to arrows.
use: [standard]
map: |
  ####################
  #.A..=....~~~....^^#
  #K.......~~~..=...^#
  #.S.#.............=#
  #M..#..##+#=#......#
  #.R....+....#..=...#
  #...=..#....+....r.#
  #......#=#+##..#..m#
  #=.............#.s.#
  #^...=..~~~.......k#
  #^^....~~~....=..a.#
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
  # Moving first is worth about a hit point a unit, so red has one more on each.
  k: {kind: knight, side: red, hp: 17}
  s: {kind: spearman, side: red, hp: 14}
  r: {kind: rogue, side: red, hp: 11}
  a: {kind: archer, side: red, hp: 10}
  m: {kind: mage, side: red, hp: 9}
