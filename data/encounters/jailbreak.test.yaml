fray: 1
encounter: jailbreak.yaml
seeds: 10
tests:
  - name: the party can watch from the boathouse unseen
    steps:
      - wait: 60
        expect:
          - spotted: {side: blue, unit: p}
        never: [combat_started]

  - name: behind the patrol's back, nobody stirs until the chains break
    steps:
      - wait: 8
      - orders: ["R move 18,2", "A move 18,1", "S move 17,1"]
        wait: 10
        never: [alerted]
      - orders: ["R move 21,2"]
        wait: 5
        expect:
          - spawned: {unit: H, side: blue}
          - combat_started: {}
          - alerted: {unit: l}
      - ai: blue
        turns: 6
        never:
          - trigger_fired: {name: {any_of: [seen, bell]}}

  - name: a blunder sends the lookout to the bell, which takes him three turns
    units: {R: {hp: 500}}
    steps:
      - orders: ["R move 5,2"]
        wait: 5
        expect:
          - said: {unit: l}
        never:
          - alerted: {unit: j}
      - ai: red
        turns: 2
        never: [spawned]
      - ai: red
        expect:
          - entered: {unit: l, zone: bell}
          - spawned: {side: red}
            times: 4

  - name: a dead lookout rings no bell
    units: {A: {attacks: [{name: bow, range: 7, damage: 99}]}}
    steps:
      - wait: 6
      - {orders: ["A move 11,1"], wait: 4}
      - orders: [A attack l]
        expect:
          - died: {unit: l}
      - ai: red
        turns: 5
        never: [spawned]

  - name: the champion in the boat wins
    kinds: {champion: {ap: 20}}
    steps:
      - wait: 8
      - {orders: ["R move 21,2"], wait: 10}
      - ai: blue
        turns: 3
        expect:
          - entered: {unit: H, zone: boat}
          - battle_ended: {winner: blue}
