fray: 1
encounter: portcullis.yaml
seeds: 10
# Runners, and nobody in the lever rooms to stop them.
units:
  K: {move: 30}
  R: {move: 30}
  g: {hp: 0, max_hp: 1}
  w: {hp: 0, max_hp: 1}
tests:
  - name: the bars stop feet, but not arrows
    steps:
      - orders: ["A move 7,4", A attack p1]
        expect:
          - attacked: {unit: A, target: p1}
        refused: ["K move 12,4"]

  - name: the north lever raises the gate, and the knight leaves by the stairs
    steps:
      - orders: ["R move 10,1"]
        expect:
          - terrain_changed: {at: gate, to: open door}
            times: 2
        never: [spawned]
      - orders: ["R move 19,5"]
        never: [battle_ended]
      - orders: ["K move 19,4"]
        expect:
          - battle_ended: {winner: blue}

  - name: a guard on the lever does nothing
    units: {g: {hp: 9, max_hp: 9, goal: gate_lever}}
    steps:
      - ai: red
        expect:
          - entered: {unit: g, zone: gate_lever}
        never: [terrain_changed]

  - name: the south lever lets the ogre loose on the guards
    steps:
      - orders: ["R move 10,8"]
        expect:
          - spawned: {unit: O, side: purple}
        refused: ["K move 12,4"]
      - ai: purple
        turns: 2
        expect:
          - windup_started: {unit: O, target: {any_of: [c, p1, p2, x, y]}}
