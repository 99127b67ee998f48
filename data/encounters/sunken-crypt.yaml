fray: 1
name: Sunken crypt
description: >-
  You have found the altar, and everything in the crypt has found you. The wolves arrive first
  and the dead wade in behind them: hold the doors, and save the fireball for a crowd.
use: [standard]
map: |
  ####################
  #s.~~~#......#~~.s.#
  #.~~~.+..^^..+~~~..#
  #s.~~.#......#.~~=N#
  ###+####+##=####+###
  #.....#..P...#.....#
  #w.^..=.M==C.+..^..#
  #..^..+...R..=..^.w#
  #.....#......#.....#
  ###/#####~~#####/###
  #ss.=.~~~~~~~~.=..s#
  ####################
sides:
  blue: {control: human}
  red: {control: ai}
aggression: attack_circle
units:
  P: {kind: spearman, side: blue}
  R: {kind: rogue, side: blue}
  C: {kind: cleric, side: blue}
  M: {kind: mage, side: blue}
  w: {kind: wolf, side: red}
  s: {kind: skeleton, side: red}
  N: {kind: shaman, side: red, name: Bone caller}
