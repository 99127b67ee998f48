fray: 1
name: Toll gate
description: >-
  Goblins hold the only bridge over the gorge, and the toll is everything you own.
  Keep the crates between you and the arrow slits, and meet the troll where it is narrow.
use: [standard]
map: |
  ####################
  #.......~~~..#.....#
  #...=...~~~..#...T.#
  #.A......^^..=a....#
  #.....=..^^..####+##
  #..K........g+.....#
  #.C..........+..g.S#
  #.....=..^^..####+##
  #.M......^^..=a....#
  #...=...~~~g.#..=..#
  #.......~~~..#....=#
  ####################
sides:
  blue: {control: human}
  red: {control: ai}
aggression: combat_tokens
units:
  K: {kind: knight, side: blue}
  A: {kind: archer, side: blue}
  C: {kind: cleric, side: blue}
  M: {kind: mage, side: blue}
  g: {kind: goblin, side: red}
  a: {kind: goblin_archer, side: red, move: 0} # they keep to their slits
  S: {kind: shaman, side: red}
  T: {kind: troll, side: red, hp: 20}
