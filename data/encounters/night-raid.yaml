fray: 1
name: Night raid
description: >-
  Two bands have come to rob the same warehouse, for two players at one keyboard. You see only what
  your own people see, and the rogue sees farthest. Look away when it is not your turn.
use: [standard]
fog: true
map: |
  ########################
  #R.KS#......=....#.....#
  #..A.+..##.......+..=..#
  #....#..##..=..^.#.....#
  ##/###.........^.###+###
  #...=...#+##.........=.#
  #.......#..=.~~..=.....#
  #.....=..~~.=..#.......#
  #.=.........##+#...=...#
  ###+###.^.........###/##
  #.....#.^..=..##..#....#
  #..=..+.......##..+.a..#
  #.....#....=......#sk.r#
  ########################
sides:
  blue: {control: human}
  red: {control: human}
kinds:
  knight: {sight: 5}
  spearman: {sight: 5}
  archer: {sight: 6}
  rogue: {sight: 8}
units:
  K: {kind: knight, side: blue}
  S: {kind: spearman, side: blue}
  R: {kind: rogue, side: blue}
  A: {kind: archer, side: blue}
  k: {kind: knight, side: red}
  s: {kind: spearman, side: red}
  r: {kind: rogue, side: red}
  a: {kind: archer, side: red}
