fray: 1
# Each test starts from this encounter, and may change any of its keys.
encounter: encounter.yaml

tests:
  - name: the bridge raises the alarm
    steps:
      # Give orders, then say which events must follow, in this order.
      - orders: ["K move 5,3"]
        expect:
          - trigger_fired: {name: alarm}
          - spawned: {unit: troll, side: red}

  - name: reaching the exit wins
    map: |
      ##############
      #............#
      #.g..........#
      #.........K..#
      ##############
    steps:
      - orders: ["K move 12,3"]
        expect:
          - battle_ended: {winner: blue}

  - name: goblins go for the nearest foe
    seeds: 10 # whatever the dice
    mirrors: true # and whichever way the map is turned
    map: |
      ##############
      #............#
      #.A........K.#
      #.......g....#
      ##############
    steps:
      # Let the AI play red's turn.
      - ai: red
        expect:
          - attacked: {unit: g, target: K}
        never:
          - targeted: {target: A}
