fray: 1
encounter: wolf-road.yaml
seeds: 10
tests:
  - name: she walks on alone, and the escort moves before the wolves do
    steps:
      - ai: green
        turns: 2
        expect:
          - entered: {unit: H, zone: wood}
          - spawned: {side: red}
            times: 3
          - turn_started: {side: blue}
        never: [attacked]

  - name: the goblins keep to their camp until someone is at the ford
    units: {K: {move: 8}}
    steps:
      - ai: red
        never:
          - moved: {unit: {any_of: [C, a1, a2]}}
      - ai: green
      - orders: ["K move 12,5"]
        expect:
          - said: {unit: C}
      - ai: red
        expect:
          - targeted: {unit: C, target: K}
          - moved: {unit: C}

  - name: left alone she spends her poultice and dies, which loses
    steps:
      - ai: red
        turns: 9
        expect:
          - healed: {unit: H}
            times: 1
          - died: {unit: H}
          - battle_ended: {winner: red}

  - name: only her arrival wins
    units:
      H: {hp: 500}
      A: {hp: 500, ap: 9, attacks: [{name: bow, range: 30, damage: 99}]}
    steps:
      - ai: blue
        turns: 12
        expect:
          - died: {unit: C}
          - spawned: {unit: w, at: behind}
          - entered: {unit: H, zone: village}
          - battle_ended: {winner: blue}
