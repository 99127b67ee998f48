# A boss with two phases. It shows `set` on a unit and on `aggression`, and `after`.
fray: 1
name: The troll king
description: A boss who is slow and armoured until he is hurt, in a hall that is falling in.
briefing: >-
  The troll king holds court over the old forge. Kill him, and his goblins will scatter.

  He is slow in that armour: when he winds up, bash him or step away. Mind the cracked floor.
use: [standard]
map: |
  #################
  ####...::..a.####
  ##...=.::.g....##
  #.A....::...=...#
  #..K............#
  #.C..........B..#
  #..R............#
  #......::...=...#
  ##...=.::.g....##
  ####...::..a.####
  #################
terrain:
  ":": {name: cracked floor}
  "%": {name: lava, like: pit} # on no tile until a trigger lays it
zones: # x, y, width, height
  north_cracks: [7, 1, 2, 3]
  south_cracks: [7, 7, 2, 3]
  tunnel: [15, 4, 1, 3]
sides:
  blue: {control: human}
  red: {control: ai}
aggression: {max_attackers: 1} # at first, the court is only playing
units:
  K: {kind: knight, side: blue}
  R: {kind: rogue, side: blue}
  A: {kind: archer, side: blue}
  C: {kind: cleric, side: blue}
  g: {kind: goblin, side: red}
  a: {kind: goblin_archer, side: red}
  B:
    kind: troll
    name: Troll king
    side: red
    hp: 40
    armor: 2
    ignores_tokens: true
    attacks:
      - {name: sceptre, damage: [6, 9], windup: true, push: 1}
objectives:
  blue:
    - {defeat: B, text: Kill the troll king}
triggers:
  - name: greeting
    when: battle_started
    do:
      - say: {unit: B, text: "Guests! One at a time, my pets. Make them last."}

  # A trigger fires once unless it says `repeat`, so later wounds don't start the phase again.
  - name: second_phase
    when: {damaged: {unit: B, hp: {min: 1, max: 20}}}
    do:
      - say: {unit: B, text: "Enough! Off with this tin. All of you, at them!"}
      - set:
          units.B.name: Raging king
          units.B.armor: 0
          units.B.move: 5
          units.B.immune: [stun, push, pull]
          units.B.attacks: # these replace the sceptre
            - {name: claws, damage: [3, 5], accuracy: 80}
            - {name: anvil, range: 5, damage: [4, 6], accuracy: 80, cooldown: 3}
          aggression.max_attackers: 3
      - spawn: {id: w, kind: goblin, side: red, at: tunnel, count: 2}
      - say: The hall shakes, and the cracks glow. They will give way as the round after next begins.

  # Whoever stands on a tile that turns deadly dies, so the player gets a whole turn's warning.
  - name: collapse
    when: round_started
    after: {trigger: second_phase, rounds: 2}
    do:
      - say: The cracked floor drops into the forge.
      - terrain: {at: north_cracks, to: "%"}
      - terrain: {at: south_cracks, to: "%"}

  # Triggers run before victory is judged, so the dead can have last words.
  - name: last_words
    when: {died: {unit: B}}
    do:
      - say: {unit: B, text: "Should have... kept the tin on."}
