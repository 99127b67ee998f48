# The barracks can be robbed unnoticed, or fought room by room: `fray test data/encounters`.
fray: 1
encounter: barracks.yaml
seeds: 20
tests:
  - name: left alone, nobody finds the party
    steps:
      - wait: 120
        expect:
          - walk_started: {unit: {any_of: [g, h, p, q, w, b]}}
            distinct: unit
            times: 6
        never:
          - combat_started: {}

  - name: the front door alerts the hall, and no other group
    steps:
      - orders: ["R move 7,3"]
        wait: 10
        expect:
          - alerted: {unit: {any_of: [g, h, x]}}
            times: 3
        never:
          - alerted: {unit: {any_of: [p, q, w, b, c, z, O]}}

  - name: once the hall is cleared the party explores again, with the rest still unaware
    units: {K: {hp: 200}, A: {hp: 200}, C: {hp: 200}, R: {hp: 200}}
    steps:
      - orders: ["R move 7,3"]
        wait: 10
      - ai: blue
        turns: 30
        expect:
          - combat_ended: {}
        state: {g: {alive: false}, h: {alive: false}, x: {alive: false}}

  - name: the short way along the drain passes under the grating
    steps:
      - orders: ["R move 12,8"]
        wait: 20
        expect:
          - alerted: {unit: x}

  - name: by the far wall the whole party gets past the hall, and takes the cellar first
    steps:
      - orders: ["K move 5,10", "R move 5,9", "A move 5,8", "C move 4,8"]
        wait: 15
        never: &quietly [{combat_started: {}}]
      - orders: ["K move 12,10", "R move 5,10"]
        wait: 10
        never: *quietly
      - orders: ["K move 13,9", "R move 12,10", "A move 5,10"]
        wait: 10
        never: *quietly
      - orders: ["R move 13,8", "A move 12,10", "C move 5,10"]
        wait: 10
        never: *quietly
      - orders: ["A move 12,9", "C move 12,10"]
        wait: 10
        never: *quietly
        state: {K: {at: [13, 9]}, R: {at: [13, 8]}, A: {at: [12, 9]}, C: {at: [12, 10]}}
      - orders: ["K move 20,9"]
        wait: 10
        expect:
          - alerted: {unit: O}
        never:
          - alerted: {unit: {any_of: [g, h, x, p, q, w]}}

  - name: an archer in the drain ambushes the hall through the grating
    steps:
      - {orders: ["A move 5,10"], wait: 15, never: *quietly}
      - {orders: ["A move 9,10"], wait: 10, never: *quietly}
      - orders: [A attack x]
        expect:
          - combat_started: {}
          - attacked: {unit: A, target: x}

  - name: by the drain and the culvert, the knight wins unnoticed
    steps:
      - {orders: ["K move 5,10"], wait: 15, never: *quietly}
      - {orders: ["K move 11,10"], wait: 5, never: *quietly}
      - {orders: ["K move 16,12"], wait: 16, never: *quietly} # until the goblin has walked away
      - orders: ["K move 22,12"]
        wait: 10
        expect:
          - battle_ended: {winner: blue}
        never: [alerted]

  - name: but not while the goblin is at the culvert's grating
    steps:
      - {orders: ["K move 5,10"], wait: 15}
      - {orders: ["K move 11,10"], wait: 5}
      - {orders: ["K move 16,12"], wait: 11, never: *quietly}
      - orders: ["K move 22,12"]
        wait: 10
        expect:
          - alerted: {unit: b}
