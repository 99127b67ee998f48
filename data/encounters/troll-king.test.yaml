fray: 1
encounter: troll-king.yaml
seeds: 10
# The knight stands by the king, with a sword that takes exactly 10 hp through his armour.
map: |
  #################
  ####...::..a.####
  ##...=.::.g....##
  #.A....::...=...#
  #...............#
  #.C.........KB..#
  #..R............#
  #......::...=...#
  ##...=.::.g....##
  ####...::..a.####
  #################
units:
  K: {hp: 200, attacks: [{name: sword, damage: 12}]}
tests:
  - name: above half health he is slow, and his goblins come one at a time
    steps:
      - orders: [K attack B]
        state: {B: {hp: 30}}
      - ai: red
        expect:
          - windup_started: {unit: B, attack: sceptre}
        never:
          - trigger_fired: {name: second_phase}
        state: {K: {attackers: {max: 1}}}

  - name: at half health he changes, calls for help, and lets more attack
    steps:
      - orders: [K attack B, K attack B]
        expect:
          - damaged: {unit: B, hp: 20}
          - said: {unit: B}
          - changed: {unit: B}
          - spawned: {at: tunnel}
            times: 2
      - ai: red
        expect:
          - attacked: {unit: B, attack: {any_of: [claws, anvil]}}
          - attacked: {unit: {any_of: [g1, g2, w, w2]}, target: K}
            distinct: unit
            times: {min: 2}
        never: [windup_started]
      - orders: [K attack B]
        expect:
          - damaged: {unit: B, amount: 12} # with no armour
        never: [trigger_fired]

  - name: the floor gives a turn's warning, and then takes whoever is on the cracks
    units: {A: {hp: 200}}
    steps:
      - orders: [K attack B, K attack B, "A move 5,3"]
      - ai: red
        never: [terrain_changed]
      - orders: ["A move 7,3"]
      - ai: red
        expect:
          - terrain_changed: {to: lava}
            times: 12
          - died: {unit: A}

  - name: his death wins, with his court still standing
    units: {K: {attacks: [{name: sword, damage: 99}]}}
    steps:
      - orders: [K attack B]
        expect:
          - said: {unit: B}
          - battle_ended: {winner: blue}
        never: [spawned]
