# An escort. It shows an allied AI side, `protect` and `reach`, and ambushes set off by zones.
fray: 1
name: Wolf road
description: Escort a herbalist who won't wait for you, past wolves and a toll.
briefing: >-
  There is fever in the village, and the herbalist will not stop for anything: she walks three tiles
  a turn, whether or not the road is clear.

  Goblins hold the far bank, and there are wolves in the wood. All go for whoever is nearest: see
  that it is never her.
use: [standard]
map: |
  ##########################
  #&&&..&&&&..~~&&...&&&&..#
  #&.....&&...~~.....=.&...#
  #..A........~~..=...a....#
  #...K...&...~~...........#
  #H...................C...#
  #...S.......~~....&......#
  #&.....&....~~..=...a....#
  #&&...&&&...~~.....=.&...#
  #&&&..&&&&..~~&&...&&&&..#
  ##########################
terrain:
  "&": {name: thicket, like: wall, cover: 20}
zones:
  wood: [6, 1, 1, 9] # strips right across the map, so that there is no way round
  ford: [12, 1, 2, 9]
  camp: [20, 3, 2, 5]
  village: [23, 4, 2, 3]
  north_den: [10, 1, 2, 1]
  south_den: [10, 9, 2, 1]
  behind: [1, 4, 1, 3]
sides: # she moves first, so that the player can answer an ambush before it bites
  green: {control: ai, team: travellers}
  blue: {control: human, team: travellers}
  red: {control: ai}
units:
  K: {kind: knight, side: blue}
  S: {kind: spearman, side: blue}
  A: {kind: archer, side: blue}
  # She needs no `goal`: an AI unit makes for the zone that an objective wants it in.
  H: {name: Herbalist, sprite: healer, side: green, hp: 8, ap: 1, move: 3}
  # A `goal` keeps these in their camp, until a trigger takes it away.
  C: {kind: goblin_captain, side: red, hp: 14, goal: camp}
  a: {kind: goblin_archer, side: red, goal: camp}
victory: objectives # killing every foe is not enough
objectives:
  blue:
    - {reach: {unit: H, zone: village}, text: Get the herbalist to the village}
    - {protect: H, text: Keep her alive}
triggers:
  # `entered` fires even for a unit that only passes through.
  - name: wolves
    when: {entered: {unit: H, zone: wood}}
    do:
      - say: {unit: H, text: "Only dogs, I expect. Come along."}
      - spawn: {id: n, kind: wolf, side: red, at: north_den, count: 2}
      - spawn: {id: s, kind: wolf, side: red, at: south_den}

  - name: toll
    when: {entered: {side: {any_of: [blue, green]}, zone: ford}}
    do:
      - set: {units.C.goal: null, units.a.goal: null}
      - say: {unit: C, text: "Our ford, our toll. We'll have the bag, and what carries it."}

  - name: stragglers
    when: {entered: {unit: H, zone: ford}}
    do:
      - say: Howls, from the road behind you.
      - spawn: {id: w, kind: wolf, side: red, at: behind, count: 2}

  # One mercy, which `hp: {min: 1}` withholds from the dead.
  - name: poultice
    when: {damaged: {unit: H, hp: {min: 1, max: 4}}}
    do:
      - say: {unit: H, text: "That is the only poultice I can spare. Do your job!"}
      - heal: {unit: H, amount: 4}
