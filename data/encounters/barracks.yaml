fray: 1
name: Barracks
description: >-
  Guards idle in the hall, a patrol walks the yard, and the ogre in the cellar has not been fed.
  Each group fights alone if you let it. Go in by the front door and take them room by room, or
  creep south along the drain, keep clear of the grating, and choose who dies first.
use: [standard]
start: explore
fog: true
map: |
  #########################
  #....#.........#........#
  #.KA.#.g..=.g..#.p.....=#
  #.CR.+.........+...###..#
  #....#.=.x..=..#...###..#
  #....#.........#.=.....w#
  ##+#####===##+##......q.#
  ##.##.......#.######+####
  ##....~~~~~...##.....c.^#
  #####.~~~~~...+...b...O^#
  #####........###.^^....z#
  #########################
sides:
  blue: {control: human}
  red: {control: ai}
units:
  K: {kind: knight, side: blue}
  A: {kind: archer, side: blue}
  C: {kind: cleric, side: blue}
  R: {kind: rogue, side: blue}
  g: {kind: guard, side: red, group: hall, wander: {radius: 2, pause: [3, 7]}}
  x: {kind: crossbowman, side: red, group: hall} # watches the grating
  p: {kind: guard, side: red, group: yard, speed: 2, patrol: [[23, 1], [23, 6], [17, 6], [17, 2]]}
  q: {kind: guard, side: red, group: yard, speed: 2, patrol: [[17, 6], [17, 1], [23, 1], [23, 6]]}
  w: {kind: wolf, side: red, group: yard, speed: 2, notice: 3,
      patrol: [[16, 6], [16, 1], [23, 1], [23, 5]]}
  b: {kind: goblin, side: red, group: cellar, notice: 3, wander: {radius: 2, pause: [3, 7]}}
  O: {kind: ogre, side: red, group: cellar, notice: 2}
  z: {kind: goblin_berserker, side: red, group: cellar, notice: 3}
  c: {kind: goblin_captain, side: red, group: cellar, notice: 3}
