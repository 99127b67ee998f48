# A stealth opening. It shows patrols, a runner with a `goal`, and a variable that remembers.
fray: 1
name: Jailbreak
description: Sneak in to free a prisoner, and then fight your way out.
briefing: >-
  Your champion is chained in the north-east cell. He is lame: reach him, and get him back to the
  boat.

  Watch the patrol from well back of the window, and cross when it has gone south. If you are seen
  before he is free, the lookout will run for the bell and wake the barracks. Breaking his chains
  will be heard, whatever you do.
use: [standard]
start: explore
fog: true
map: |
  ########################
  #...#..............#...#
  #...+..p...........+...#
  #...#..###....###..#####
  #A..#..###....###......#
  #R..|......=...........#
  #S..#..###..l.###...j..#
  #~~.#..###....###......#
  #~~.#.............q.x..#
  ######B###+#############
       #####.#
           ###
terrain:
  "|": {name: window, like: crate}
  "B": {name: alarm bell}
zones:
  boat: [1, 7, 2, 2]
  cell: [21, 1, 2, 2]
  bell: [6, 9, 1, 1]
sides:
  blue: {control: human}
  red: {control: ai}
units:
  R: {kind: rogue, side: blue}
  A: {kind: archer, side: blue}
  S: {kind: spearman, side: blue}
  # Each `group` is alerted together, and leaves the other in peace.
  p: {kind: guard, side: red, group: yard, speed: 1, patrol: [[6, 2], [6, 8], [13, 8], [13, 2]]}
  l: {kind: guard, name: Lookout, side: red, group: yard, ap: 1, move: 3, notice: 3}
  j: {kind: guard, name: Jailer, side: red, group: cells, hp: 12, notice: 3}
  q: {kind: guard, side: red, group: cells, notice: 3}
  x: {kind: crossbowman, side: red, group: cells}
victory: objectives
objectives:
  blue:
    - {reach: cell, text: Reach the cell}
    - {reach: {unit: H, zone: boat}, text: Get the champion to the boat} # he is spawned below
    - {protect: H, text: Keep him alive}
variables: {freed: false}
triggers:
  - name: seen
    when: {alerted: {unit: l}}
    if: {freed: false}
    do:
      - say: {unit: l, text: "Intruders! To the bell!"}
      - set: {units.l.goal: bell}

  - name: bell
    when: {entered: {unit: l, zone: bell}}
    if: {fired: seen}
    do:
      - say: The bell clangs, and boots answer from the barracks.
      - spawn: {id: b, kind: guard, side: red, at: [10, 10], count: 4}
      - set: {units.l.goal: null}

  - name: rescue
    when: {entered: {side: blue, zone: cell}}
    do:
      - set: {freed: true} # before the `alert`, which `seen` listens for
      - spawn: {id: H, kind: champion, side: blue, at: [22, 1], hp: 12, max_hp: 28, move: 2}
      - say: {unit: H, text: "You took your time. Stand back from the chain."}
      - alert: red
