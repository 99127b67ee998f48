# Fog (section 2 of the rules), and the small print of exploring (section 6).
fray: 1
fog: true
sides: {blue: {control: human}, red: {control: ai}}
kinds:
  hero: {hp: 50, sight: 3, move: 6, dodge: 9, attacks: [{name: shoot, range: 9, damage: 1}]}
  guard: {sight: 3, move: 2, attacks: [{name: stab, damage: 1}]}
units:
  K: {kind: hero, side: blue}
  A: {kind: hero, side: blue}
  g: {kind: guard, side: red, group: hall}
  h: {kind: guard, side: red, group: cellar}
tests:
  - name: an unseen foe can't be attacked, unless an ally sees it
    map: |
      K......g
      A.......
    steps:
      - refused: [K attack g]
      - orders: ["A move 4,1", K attack g]
  - name: a move into a hidden foe is accepted, and stops short
    map: K....g..
    steps:
      - orders: ["K move 6,0"]
        state: {K: {at: [4, 0], ap: 1}}
  - name: the AI hunts where it last saw its foe, and not where that is now
    map: ........K..g........
    steps:
      - orders: ["K dodge 17,0"]
      - ai: red
        expect: [moved: {unit: g, to: [13, 0]}]
  - name: with no foe known, it searches behind doors
    map: |
      g...#...
      ....+...
      ....#..K
    steps:
      - ai: red
        turns: 12
        expect: [door_opened: {unit: g}, attacked: {unit: g, target: K}]

  - name: a sentry notices only within its notice
    map: K.......g
    start: explore
    units: {g: {sight: 8, notice: 2}}
    steps:
      - orders: ["K move 5,0"]
      - wait: 5
        never: [combat_started: {}]
      - orders: ["K move 7,0"]
      - wait: 5
        state: {K: {at: [6, 0]}, g: {alerted: true}}
  - name: an attacker's side goes first
    map: g..K
    start: explore
    sides: {red: {control: ai}, blue: {control: human}}
    units: {g: {notice: 1}}
    steps:
      - orders: [K attack g]
        expect: [combat_started: {}, turn_started: {side: blue}, attacked: {unit: K}]
  - name: with no group, the whole side is alerted
    map: K..m#n
    start: explore
    units: {m: {side: red}, n: {side: red}}
    steps:
      - wait: 1
        expect: [alerted: {unit: m}, alerted: {unit: n}]
  - name: others stand still until they are hit
    map: h..K..g
    start: explore
    units: {h: {notice: 1, wander: {radius: 1}}}
    steps:
      - wait: 1
      - ai: red
        never: [moved: {unit: h}]
      - orders: [K attack h]
        expect: [alerted: {unit: h}]
  - name: after three rounds with no foe in sight the fight ends, and survivors go home
    map: K..............g
    start: explore
    units: {K: {dodge: 20}, g: {move: 1, ap: 1}}
    steps:
      - orders: ["K move 12,0"]
      - wait: 10
      - orders: ["K dodge 0,0"]
      - ai: red
        turns: 3
        never: [combat_ended: {}]
      - ai: red
        expect: [combat_ended: {}]
      - wait: 10
        state: {g: {at: [15, 0], alerted: false}}
  - name: a patrol walks its loop
    map: |
      g...#K
      ....##
    start: explore
    units: {g: {patrol: [[3, 0], [3, 1], [0, 1]]}}
    steps:
      - wait: 30
        expect:
          - walk_ended: {to: [3, 0]}
          - walk_ended: {to: [3, 1]}
          - walk_ended: {to: [0, 1]}
          - walk_ended: {to: [3, 0]}
  - name: two walkers that are bound for each other's tile both get there
    map: K....A#g
    start: explore
    steps:
      - orders: ["K move 3,0", "A move 2,0"]
      - wait: 10
        state: {K: {at: [3, 0]}, A: {at: [2, 0]}}
  - name: a cooldown outlasts the fight, and wears off by a turn every 3 seconds
    start: explore
    fog: false
    map: K.......g.......h
    units: {K: {attacks: [{name: blast, range: 20, damage: 99, cooldown: 3}]}}
    steps:
      - orders: [K attack g]
        expect:
          - combat_ended: {}
        refused: [K attack h]
      - wait: 5.95
        refused: [K attack h]
      - wait: 0.05
      - orders: [K attack h]
  - name: so does a sentry's stun, and it goes nowhere until then
    start: explore
    fog: false
    map: K.......g...
    units:
      K: {attacks: [{name: daze, range: 20, damage: 0, stun: 6}]}
      g: {wander: {radius: 2, pause: 1}}
    steps:
      - orders: [K attack g]
      - ai: red
        turns: 3
        expect:
          - combat_ended: {}
        state: {g: {stunned: 3}}
      - wait: 8.95
        never:
          - moved: {}
      - wait: 5
        expect:
          - moved: {unit: g}
