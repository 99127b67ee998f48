fray: 1
name: Barracks
description: A dungeon to fight through room by room, or to rob without a blow.
briefing: >-
  The garrison's pay is in the strongroom, in the far south-east, and only the knight can lift the
  chest.

  Each group of guards fights alone if you let it, so you can take them room by room. Or creep south
  along the drain and on through the culvert, and pass each grating when nobody is looking.
use: [standard]
start: explore
fog: true
map: |
  #########################
  #....#.........#........#
  #.KA.#.g..=.h..#.p.....=#
  #.CR.+.........+...###..#
  #....#.=.x..=..#...###..#
  #....#.........#.=.....w#
  ##+#####===##+##......q.#
  ##.##.......#.######+####
  ##....~~~~~...##.....c.^#
  #####.~~~~~...+...b...O^#
  #####........###.^^....z#
  ###########.#######==#+##
            #.~~~~~~~~~~..#
            ###############
zones:
  strongroom: [22, 12, 2, 1]
sides:
  blue: {control: human}
  red: {control: ai}
units:
  K: {kind: knight, side: blue}
  A: {kind: archer, side: blue}
  C: {kind: cleric, side: blue}
  R: {kind: rogue, side: blue}
  g: {kind: guard, side: red, group: hall, wander: {radius: 2, pause: [3, 7]}}
  h: {kind: guard, side: red, group: hall, wander: {radius: 2, pause: [3, 7]}}
  x: {kind: crossbowman, side: red, group: hall} # watches the grating
  p: {kind: guard, side: red, group: yard, speed: 2, patrol: [[23, 1], [23, 6], [17, 6], [17, 2]]}
  q: {kind: guard, side: red, group: yard, speed: 2, patrol: [[17, 6], [17, 1], [23, 1], [23, 6]]}
  w: {kind: wolf, side: red, group: yard, speed: 2, notice: 3,
      patrol: [[16, 6], [16, 1], [23, 1], [23, 5]]}
  b: {kind: goblin, side: red, group: cellar, notice: 3, speed: 1, patrol: [[20, 10], [16, 8]]}
  O: {kind: ogre, side: red, group: cellar, notice: 2}
  z: {kind: goblin_berserker, side: red, group: cellar, notice: 3}
  c: {kind: goblin_captain, side: red, group: cellar, notice: 3}
objectives: # defeating every foe wins too
  blue:
    - {reach: {unit: K, zone: strongroom}, text: Get the knight to the strongroom}
