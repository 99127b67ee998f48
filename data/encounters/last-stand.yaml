fray: 1
name: Last stand
description: >-
  One champion, eight foes, and a floor that is falling in. They come two at a time while the rest
  circle. Shove them into the pits, hook the archers across them, and don't be there when the maul
  comes down.
use: [standard]
map: |
  #################
  ###....g....a.###
  ##.....^^......##
  #..g.........O..#
  #...^.......^...#
  #...^...H...^...#
  #...............#
  #.a...=...^..g..#
  ##.....^.......##
  ###..C.....g..###
  #################
sides:
  blue: {control: human}
  red: {control: ai}
aggression: battle_circle
kinds:
  goblin: {rest: 1} # cowards, unless their captain is near
units:
  H: {kind: champion, side: blue}
  g: {kind: goblin, side: red}
  a: {kind: goblin_archer, side: red}
  C: {kind: goblin_captain, side: red}
  O: {kind: ogre, side: red}
