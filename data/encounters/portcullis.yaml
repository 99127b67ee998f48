# Levers. It shows custom terrain, `entered` and `terrain`, and a side that starts with no unit.
fray: 1
name: Portcullis
description: One lever opens the way out. The other opens the ogre's cell, on the guards' side.
briefing: >-
  The stairs are behind a portcullis, and its bars stop no arrows. Step on the lever in the north
  room to raise it, and get the knight out.

  The lever in the south room opens a cell behind the guards. What lives there likes nobody.
use: [standard]
map: |
  #####################
  #....#..g.L##########
  #.=..+.....#....x...#
  #....#######..=.....#
  #.KA.......|.....c.>#
  #.CR....=..|..p.p..>#
  #....#######..=.....#
  #.=..+.~~..#....y...#
  #....#.~w.J#####X####
  ################.####
                 ###
terrain:
  "|": {name: portcullis, like: crate, cover: 0}
  "L": {name: gate lever}
  "J": {name: cell lever}
  "X": {name: iron door, like: wall}
  ">": {name: stairs}
zones:
  gate_lever: [10, 1, 1, 1]
  cell_lever: [10, 8, 1, 1]
  gate: [11, 4, 1, 2]
  stairs: [19, 4, 1, 2]
sides:
  blue: {control: human}
  red: {control: ai}
  purple: {control: ai} # on no team, so everyone's foe
units:
  K: {kind: knight, side: blue}
  A: {kind: archer, side: blue}
  C: {kind: cleric, side: blue}
  R: {kind: rogue, side: blue}
  g: {kind: guard, side: red}
  w: {kind: wolf, side: red}
  p: {kind: guard, side: red}
  c: {kind: guard, name: Sergeant, side: red, hp: 18, armor: 2, counter: true}
  x: {kind: crossbowman, side: red}
  y: {kind: crossbowman, side: red}
victory: objectives
objectives:
  blue: # in the order in which the AI, playing blue, takes them
    - {reach: gate_lever, text: Pull the north lever}
    - {reach: {unit: K, zone: stairs}, text: Get the knight to the stairs}
    - {protect: K, text: Keep him alive}
triggers:
  # Without `side`, a guard who wandered over the lever would pull it.
  - name: raise_the_gate
    when: {entered: {side: blue, zone: gate_lever}}
    do:
      - say: Chains rattle, and the portcullis rises.
      - terrain: {at: gate, to: "/"}
      - say: {unit: c, text: "They have the winch! Hold the stairs!"}

  - name: open_the_cell
    when: {entered: {side: blue, zone: cell_lever}}
    do:
      - terrain: {at: [16, 8], to: "/"}
      - spawn: {id: O, kind: ogre, side: purple, at: [16, 9], rest: 0}
      - say: {unit: O, text: "Dinner?"}
