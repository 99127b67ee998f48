fray: 1
name: Starter
briefing: Get past the goblins, and out by the east door.

# Kinds of unit, such as knight, archer, goblin and troll. Add your own under `kinds`.
use: [standard]

# `#` wall   `.` floor   `=` crate   `~` water   `^` pit   `+` door   A letter is a unit.
# Tiles are [x, y], from [0, 0] at the top left.
map: |
  ##############
  #....~~..=.###
  #.K..~~..g.###
  #..........+.#
  #.A..^^..g.###
  #....^^..=.###
  ##############

# In turn order. Make both human for a game between two players.
sides:
  blue: {control: human}
  red: {control: ai}

# A letter that is drawn twice makes g1 and g2. Any key of a kind can be changed here.
units:
  K: {kind: knight, side: blue}
  A: {kind: archer, side: blue, hp: 12}
  g: {kind: goblin, side: red}

# How many foes may attack one unit in a turn.
aggression: {max_attackers: 2}

# Named rectangles: [x, y, width, height].
zones:
  bridge: [5, 3, 2, 1]
  exit: [12, 3, 1, 1]

# Blue wins by meeting all of these, or by beating every foe.
objectives:
  blue:
    - reach: exit

# When an event matches `when`, the actions are done, once. `fray run FILE --json` prints events.
triggers:
  - name: alarm
    when: {entered: {side: blue, zone: bridge}}
    do:
      - say: Intruders on the bridge! Wake the troll!
      - spawn: {id: troll, kind: troll, side: red, at: [10, 3], hp: 12}
