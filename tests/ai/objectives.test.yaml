# How objectives win and lose battles.
fray: 1
mirrors: true
sides: {blue: {control: human}, red: {control: ai}}
units:
  K: {side: blue, ap: 4, attacks: [{name: slash, damage: 5}]}
  V: {side: blue, hp: 1}
  B: {side: red, hp: 5, move: 0}
  g: {side: red, hp: 5, move: 0}
zones: {exit: [4, 0, 1, 2]}
map: |
  gKg..
  BV...
tests:
  - name: defeating the leader wins while others stand
    objectives: {blue: {defeat: B}}
    steps:
      - {orders: [K attack g1], never: [objective_met, battle_ended]}
      - orders: [K attack B]
        expect: [objective_met: {side: blue, objective: Defeat B}, battle_ended: {winner: blue}]
  - name: a letter is an objective for each of its units
    objectives: {blue: [{defeat: g, text: Clear the gate}]}
    steps:
      - orders: [K attack g2]
        expect: [objective_met: {objective: Clear the gate}]
        never: [battle_ended]
      - {orders: [K attack g1], expect: [battle_ended: {winner: blue}]}
  - name: all must be met, in any order
    objectives: {blue: [{defeat: B}, {reach: exit}]}
    steps:
      - {orders: ["V move 4,1"], never: [battle_ended]}
      - {orders: ["V move 3,1", K attack B], expect: [battle_ended: {winner: blue}]}
  - name: only the named unit can reach
    objectives: {blue: [{reach: {unit: V, zone: exit}}]}
    steps:
      - {orders: ["K move 4,0"], never: [objective_met]}
      - {orders: ["V move 4,1"], expect: [battle_ended: {winner: blue}]}
  - name: surviving takes whole rounds
    objectives: {blue: [{survive: 3}]}
    steps:
      - {ai: red, turns: 2, never: [battle_ended]}
      - {ai: red, expect: [battle_ended: {winner: blue}]}
  - name: holding starts again if the zone is left
    objectives: {blue: [{hold: {zone: exit, rounds: 2}}]}
    steps:
      - orders: ["V move 4,1"]
      - ai: red
      - orders: ["V move 3,1"]
      - ai: red
      - orders: ["V move 4,1"]
      - {ai: red, never: [battle_ended]}
      - {ai: red, expect: [battle_ended: {winner: blue}]}
  - name: a foe in the zone contests it
    units: {spy: {side: red, move: 0, at: [4, 0]}}
    objectives: {blue: [{hold: exit}]}
    steps:
      - orders: ["V move 4,1"]
      - {ai: red, turns: 3, never: [battle_ended]}
  - name: protecting never wins
    objectives: {blue: [{protect: V}]}
    steps:
      - {ai: red, turns: 3, never: [objective_met, battle_ended]}
  - name: nor stands in the way of winning
    objectives: {blue: [{protect: V}, {defeat: B}]}
    steps:
      - {orders: [K attack B], expect: [battle_ended: {winner: blue}]}
  - name: an AI side heads for its objective
    map: |
      K#B..
      .#...
    units: {B: {move: 4}}
    objectives: {red: [{reach: exit}]}
    steps:
      - {ai: red, expect: [battle_ended: {winner: red}]}
  - name: a boss that is yet to come is not defeated
    objectives: {blue: [{defeat: boss}]}
    triggers:
      - {when: {died: {unit: B}}, do: {spawn: {id: boss, side: red, hp: 5, at: [0, 1]}}}
    steps:
      - {orders: [K attack B], never: [battle_ended]}
      - {orders: [K attack boss], expect: [battle_ended: {winner: blue}]}
  - name: the last team left wins
    objectives: {blue: [{reach: exit}]}
    steps:
      - orders: [K attack B, K attack g1, K attack g2]
        expect: [battle_ended: {winner: blue}]
  - name: unless only objectives count
    victory: objectives
    objectives: {blue: [{reach: exit}]}
    steps:
      - {orders: [K attack B, K attack g1, K attack g2], never: [battle_ended]}
      - {orders: ["K move 4,0"], expect: [battle_ended: {winner: blue}]}
