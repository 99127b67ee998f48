# The rules of docs/rules.md by example, with both sides given orders.
fray: 1
sides: {blue: {control: human}, red: {control: human}}
kinds:
  dummy: {hp: 20}
  hero:
    hp: 20
    attacks:
      - {name: slash, damage: 4}
      - {name: shoot, range: 6, damage: 2}
units:
  K: {kind: hero, side: blue}
  A: {kind: hero, side: blue}
  g: {kind: dummy, side: red}
  h: {kind: dummy, side: red}
tests:
  - name: a move of 4 is 9 points, so three diagonals but not four
    map: |
      K.....
      ......
      ......
      ......
      .....g
    mirrors: true
    steps:
      - refused: ["K move 4,4", "K move 5,0", "K move 4,2"]
      - orders: ["K move 3,3"]
        expect:
          - moved: {unit: K, path: [[1, 1], [2, 2], [3, 3]]}
  - name: one step is always allowed
    map: |
      K~.g
    units: {K: {move: 1}}
    steps:
      - refused: ["K move 2,0"]
      - orders: ["K move 1,0"]
        state: {K: {at: [1, 0]}}
  - name: but not with no move at all
    map: |
      K.g
    units: {K: {move: 0}}
    steps:
      - refused: ["K move 1,0"]
  - name: no corner is cut, not even of a pit or a crate
    map: |
      .^.
      =K.
      ..g
    units: {K: {move: 1}}
    mirrors: true
    steps:
      - refused: ["K move 0,0", "K move 2,0", "K move 0,2", "K move 1,0", "K move 0,1"]
  - name: a unit passes allies and the dead, but not foes
    map: |
      .hKAg.
    units: {g: {hp: 0}}
    steps:
      - refused: ["K move 0,0", "K move 3,0"]
      - orders: ["K move 5,0", "A move 4,0"]
        board: |
          .h..AK
  - name: a door blocks the shot until someone walks through it
    map: |
      AK+..g
      ###.##
    steps:
      - refused: [K attack g]
      - orders: ["K move 3,1", A attack g]
        expect:
          - door_opened: {unit: K, at: [2, 0]}
          - attacked: {unit: A}
  - name: grazing one corner doesn't block, but two that touch do
    map: |
      g#.#h
      .K.A#
    mirrors: true
    steps:
      - orders: [K attack g]
        refused: [A attack h]
  - name: a line slips between two units, but crosses none
    map: |
      KA.h
      h...
      ..g.
    mirrors: true
    steps:
      - orders: [K attack g]
        refused: [K attack h1]
  - name: cover is the best neighbour on the attacker's side
    map: |
      K....
      ...#.
      ..=g.
    steps:
      - orders: ["K move 0,2", K attack g]
        expect:
          - attacked: {chance: 80}
  - name: a wall at the target's side covers a slanting shot
    map: |
      K.....
      .....#
      .....g
    mirrors: true
    steps:
      - orders: [K attack g]
        expect:
          - attacked: {chance: 60}
  - name: cover doesn't count against an adjacent attacker
    map: |
      K#
      .g
    mirrors: true
    seeds: 20
    steps:
      - orders: [K attack g with shoot]
        expect:
          - attacked: {chance: 100, crit: false}
  - name: flanking adds 40 to crit, and a critical hit adds half before armour
    map: |
      K..g=
    units:
      K: {attacks: [{name: shoot, range: 6, damage: 5, crit: 60}]}
      g: {armor: 2}
    mirrors: true
    seeds: 20
    steps:
      - orders: [K attack g]
        expect:
          - attacked: {chance: 100, crit: true}
          - damaged: {amount: 5, hp: 15}
  - name: the chance is held to 0 and 100
    map: |
      gKh
    units:
      K: {attacks: [{name: slash, accuracy: 150}]}
      h: {evasion: 200}
    seeds: 20
    steps:
      - orders: [K attack g, K attack h]
        expect:
          - attacked: {target: g, chance: 100, hit: true}
          - attacked: {target: h, chance: 0, hit: false}
  - name: a roll of 0 does nothing
    map: |
      Kg
    units: {K: {attacks: [{name: tap, damage: 0}]}}
    steps:
      - orders: [K attack g]
        expect:
          - attacked: {hit: true, harmless: true}
        never:
          - damaged: {}
  - name: an order that names no attack takes the best that reaches
    map: |
      gK..h
    steps:
      - orders: [K attack g, K attack h]
        expect:
          - attacked: {target: g, attack: slash}
          - attacked: {target: h, attack: shoot}
        refused: [K attack g]
  - name: an attack costs its points, and they come back each turn
    map: |
      .Kg
    units: {K: {attacks: [{name: heave, cost: 2}]}}
    steps:
      - orders: ["K move 0,0", "K move 1,0", end, end, K attack g]
        refused: ["K move 0,0"]
  - name: a cooldown of 1 is once a turn, and of 2 every other turn
    map: |
      Kg
    units:
      K: {ap: 9, attacks: [{name: jab, cooldown: 1}, {name: hook, cooldown: 2}]}
    steps:
      - orders: [K attack g with jab, K attack g with hook]
        refused: [K attack g with jab, K attack g with hook]
      - orders: [end, end, K attack g with jab]
        refused: [K attack g with hook]
      - orders: [end, end, K attack g with hook]
  - name: an area hits friend and foe, but not through a wall
    map: |
      ....#h.
      ....###
      K...gA.
      .......
      .......
      ....h..
    units: {K: {attacks: [{name: blast, range: 6, damage: 3, area: 2}]}}
    mirrors: true
    steps:
      - orders: [K attack g]
        state: {g: {hp: 17}, A: {hp: 17}, h1: {hp: 20}, h2: {hp: 20}, K: {hp: 20}}
  - name: healing is for allies, and stops at max_hp
    map: |
      gKA
    units:
      K: {hp: 10, max_hp: 20, attacks: [{name: mend, heal: 5}]}
      A: {hp: 18, max_hp: 20, evasion: 90}
    steps:
      - refused: [K attack g]
      - orders: [K attack A, K attack K]
        expect:
          - healed: {unit: A, amount: 2, hp: 20}
          - healed: {unit: K, amount: 5, hp: 15}
  - name: hold ends one unit's actions
    map: |
      KgA
    steps:
      - orders: [K hold, A attack g]
        refused: [K attack g]
  - name: a blast that leaves nobody is a draw
    map: |
      Kg
    units: {K: {attacks: [{name: bomb, damage: 99, area: 1}]}}
    steps:
      - orders: [K attack g]
        expect:
          - battle_ended: {winner: null}
        refused: [end]
  - name: allies can't be attacked, pass each other, and win together
    map: |
      KA.g
    sides: {blue: {team: north}, green: {control: human, team: north}}
    units: {A: {side: green}, g: {hp: 1}}
    steps:
      - refused: [K attack A]
      - orders: ["K move 2,0", K attack g]
        expect:
          - battle_ended: {winner: blue}
  - name: a side with nobody left is skipped
    map: |
      gK.h
    sides: {green: {control: human}}
    units: {g: {hp: 1}, h: {side: green}}
    steps:
      - orders: [K attack g, end, end]
        expect:
          - turn_started: {side: green, round: 1}
          - turn_started: {side: blue, round: 2}
        never:
          - turn_started: {side: red}
  - name: a side that concedes leaves the board
    map: |
      K.g
    steps:
      - orders: [concede]
        expect:
          - conceded: {side: blue}
          - battle_ended: {winner: red}
        board: |
          ..g
