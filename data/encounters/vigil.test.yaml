fray: 1
encounter: vigil.yaml
seeds: 10
units: {K: {hp: 500}, S: {hp: 500, counter: false}, C: {hp: 500}, M: {hp: 500}}
tests:
  - name: the gates take turns, until each has four abroad
    steps:
      - ai: red
        turns: 6
        expect:
          - spawned: {round: 2, at: west_gate}
          - spawned: {round: 3, at: east_gate}
          - spawned: {round: 4, at: west_gate}
          - spawned: {round: 5, at: east_gate}
          - spawned: {round: 5, unit: X, at: crypt}
          - trigger_fired: {round: 6, name: west_wave}
        never:
          - spawned: {round: 6}

  - name: an empty board is no win, and the fallen rise again
    units:
      M: {ap: 9, attacks: [{name: sunfire, range: 12, damage: 99}]}
    steps:
      - ai: blue
        turns: 6
        expect:
          - died: {unit: w}
          - spawned: {unit: w, round: 6}
        never: [battle_ended]

  - name: seven rounds with the gaps blocked lay the dead to rest
    steps:
      - ai: red
        turns: 7
        expect:
          - objective_met: {side: blue, round: 7}
          - removed: {unit: s1}
          - battle_ended: {winner: blue}

  - name: one of the dead in the shrine spoils the rite
    steps:
      - orders: ["K move 7,4"]
      - ai: red
        turns: 7
        expect:
          - entered: {side: red, zone: shrine}
        never: [objective_met]
