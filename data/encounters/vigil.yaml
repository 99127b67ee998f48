# Reinforcements. It shows `repeat`, a variable as a clock, `limit`, and a `hold` objective.
fray: 1
name: Vigil
description: Hold a shrine against waves of the dead, which never stop coming.
briefing: >-
  The rite that lays this graveyard to rest takes seven rounds, and starts over if a round ends with
  the dead in the shrine, or none of you.

  You can't kill them all. Block the gaps, and shove what gets through back out, or into an open
  grave.
use: [standard]
map: |
  #################
  #...T..^..T.....#
  #.T.......^..T..#
  #.....==.==.....#
  #..^..=_M_=...s.#
  #.s....K_S......#
  #.....=_C_=..^..#
  #.....==.==.....#
  #.T..^.......T..#
  #......T..^.....#
  #################
terrain:
  "T": {name: grave stone, like: crate}
  "_": {name: shrine floor}
zones:
  shrine: [7, 4, 3, 3]
  west_gate: [1, 4, 1, 3]
  east_gate: [15, 4, 1, 3]
  crypt: [8, 1, 1, 1]
sides:
  blue: {control: human}
  red: {control: ai}
units:
  K: {kind: knight, side: blue}
  S: {kind: spearman, side: blue}
  C: {kind: cleric, side: blue}
  M: {kind: mage, side: blue}
  s: {kind: skeleton, side: red}
victory: objectives # or else clearing the board between two waves would win
objectives:
  blue:
    - {hold: {zone: shrine, rounds: 7}, text: Hold the shrine}
variables: {clock: 0}
triggers:
  # Triggers on one event run in file order, and each sees what those before it have set.
  - name: tick
    when: round_started
    repeat: true
    do:
      - add: {clock: 1}
  - name: west_wave
    when: round_started
    if: {clock: 2}
    repeat: true
    do:
      # At most `limit` of them are alive at once, and the fallen rise again.
      - spawn: {id: w, kind: skeleton, side: red, at: west_gate, count: 2, limit: 4}
  - name: east_wave
    when: round_started
    if: {clock: 3}
    repeat: true
    do:
      - spawn: {id: e, kind: skeleton, side: red, at: east_gate, count: 2, limit: 4}
      - set: {clock: 1} # so the gates take turns for ever

  - name: warning
    when: {round_started: {round: 3}}
    do:
      - say: {unit: C, text: "Something is knocking in the crypt, to the north."}
  - name: the_sexton
    when: round_started
    after: {trigger: warning, rounds: 2}
    do:
      - spawn: {id: X, kind: shaman, name: Sexton, side: red, at: crypt}
      - say: {unit: X, text: "Who prays in my yard? Huddle closer, do."}

  - name: dawn
    when: {objective_met: {side: blue}}
    do:
      - say: The last word is spoken, and the dead lie down.
      - remove: red
