# Section 2 of the rules: stun, push, pull, dodge, overwatch, counter, wind-up and immunity.
fray: 1
sides: {blue: {control: human}, red: {control: human}}
kinds:
  hero:
    hp: 50
    dodge: 2
    attacks:
      - {name: slash, damage: 4}
      - {name: flail, accuracy: 0}
      - {name: stray, range: 5, accuracy: 0}
      - {name: bash, damage: 0, stun: 1}
      - {name: daze, damage: 0, stun: 2}
      - {name: shove, damage: 0, push: 2}
      - {name: hook, range: 5, damage: 0, pull: 2}
  grunt: {attacks: [{name: stab, damage: 1}]}
  sentry: {overwatch: true, attacks: [{name: shoot, range: 3, damage: 2}]}
  ogre: {attacks: [{name: slam, damage: 9, windup: true}]}
  sniper: {attacks: [{name: aim, range: 6, damage: 9, windup: true}]}
units:
  K: {kind: hero, side: blue}
  A: {kind: hero, side: blue}
  g: {kind: grunt, side: red}
  h: {kind: grunt, side: red}
  w: {kind: sentry, side: red}
  O: {kind: ogre, side: red}
  S: {kind: sniper, side: red}
tests:
  - name: a stun takes away that many turns, and no more
    map: Kg
    steps:
      - orders: [K attack g with daze, end]
        expect: [stunned: {unit: g}]
        refused: [g attack K]
      - orders: [end, end]
        refused: [g attack K]
      - orders: [end, end, g attack K]
  - name: stuns don't add up
    map: Kg
    steps:
      - orders: [K attack g with bash, K attack g with bash]
        state: {g: {stunned: 1}}
  - name: a miss has no effect
    map: Kg..
    units: {K: {attacks: [{name: wild, accuracy: 0, stun: 1, push: 2}]}}
    steps:
      - orders: [K attack g]
        never: [stunned: {}, displaced: {}]
  - name: the immune take the damage, and nothing else
    map: Kg...
    units:
      K: {attacks: [{name: ram, damage: 2, stun: 1, push: 2}]}
      g: {immune: [stun, push]}
    steps:
      - orders: [K attack g]
        never: [stunned: {}, displaced: {}]
        state: {g: {hp: 8}}
  - name: one that is immune to a push can be pulled
    map: K...g
    units: {g: {immune: [push]}}
    steps:
      - orders: [K attack g with hook]
        board: K.g..
  - name: and one that is immune to a pull can be pushed
    map: Kg...
    units: {g: {immune: [pull]}}
    steps:
      - orders: [K attack g with shove, K attack g with hook]
        board: K..g.

  - name: a push with room to spare doesn't hurt
    map: |
      K...
      .g..
      ....
      ....
    mirrors: true
    steps:
      - orders: [K attack g with shove]
        expect: [displaced: {unit: g, from: [1, 1], to: [3, 3]}]
        state: {g: {hp: 10}}
  - name: a wall stops it, and hurts
    map: Kg.#
    mirrors: true
    steps:
      - orders: [K attack g with shove]
        state: {g: {at: [2, 0], hp: 9}}
  - name: so does a unit, even an ally
    map: Kgh.
    steps:
      - orders: [K attack g with shove]
        never: [displaced: {}]
        state: {g: {hp: 9}, h: {hp: 10}}
  - name: a pull stops at the one who pulls
    map: K.g
    mirrors: true
    steps:
      - orders: [K attack g with hook]
        state: {g: {at: [1, 0], hp: 9}}
  - name: a pull across a pit kills
    map: K.^g.h
    steps:
      - orders: [K attack g with hook]
        expect: [displaced: {unit: g, to: [2, 0]}, died: {unit: g}]

  - name: a dodge is short, and ends on a free tile
    map: Kg.h.
    steps:
      - refused: ["K dodge 1,0", "K dodge 4,0"]
      - orders: ["K dodge 2,0"]
        state: {K: {at: [2, 0], ap: 1}}
  - name: it slips through no wall
    map: K#.g
    steps:
      - refused: ["K dodge 2,0"]
  - name: and it draws no reaction
    map: K....w
    steps:
      - orders: [end, w overwatch, end, "K dodge 2,0"]
        never: [attacked: {}]
        state: {w: {watching: true}}

  - name: overwatch spends the rest of the turn
    map: K..w.
    steps:
      - orders: [end, w overwatch]
        refused: [w attack K, "w move 4,0"]
  - name: only some can keep watch
    map: K..g
    steps:
      - refused: [K overwatch]
  - name: the move is split at the first tile in its line of fire
    map: K.....w
    mirrors: true
    steps:
      - orders: [end, w overwatch, end, "K move 4,0"]
        expect:
          - moved: {unit: K, from: [0, 0], to: [3, 0]}
          - attacked: {unit: w, target: K, reaction: true}
          - moved: {unit: K, from: [3, 0], to: [4, 0]}
        state: {K: {ap: 1}}
  - name: it is one shot, at the first foe
    map: |
      K....w
      A.....
    steps:
      - orders: [end, w overwatch, end, "A move 3,1", "K move 3,0"]
        expect:
          - attacked: {target: A}
          - {attacked: {}, times: 1}
  - name: a shot that kills ends the move there
    map: AK.....w
    units: {K: {hp: 2}}
    steps:
      - orders: [end, w overwatch, end, "K move 5,0"]
        expect:
          - died: {unit: K}
          - {moved: {unit: K}, times: 1}
  - name: allies and the hidden pass unharmed
    map: |
      K.#.w
      ..#.g
    steps:
      - orders: [end, w overwatch, "g move 3,0", end, "K move 1,1"]
        never: [attacked: {}]
  - name: the watch ends with the start of its next turn
    map: K....w
    steps:
      - orders: [end, w overwatch, end, end, end, "K move 3,0"]
        never: [attacked: {}]
  - name: or with a stun
    map: A..wK
    steps:
      - orders: [end, w overwatch, end, K attack w with bash, "A move 1,0"]
        never: [attacked: {unit: w}]

  - name: a counter answers a melee miss, once a round
    map: Kg
    units: {g: {counter: true}}
    steps:
      - orders: [K attack g with flail, K attack g with flail]
        expect: [{attacked: {unit: g, target: K, reaction: true}, times: 1}]
      - orders: [end, end, K attack g with flail]
        expect: [attacked: {unit: g, reaction: true}]
  - name: but neither a hit nor a shot
    map: Kg
    units: {g: {counter: true}}
    steps:
      - orders: [K attack g with slash, K attack g with stray]
        never: [attacked: {unit: g}]
  - name: the stunned don't counter
    map: Kg
    units: {g: {counter: true}}
    steps:
      - orders: [K attack g with bash, K attack g with flail]
        never: [attacked: {unit: g}]
  - name: a counter is not countered
    map: Kg
    units: {K: {counter: true}, g: {counter: true, attacks: [{name: stab, accuracy: 0}]}}
    steps:
      - orders: [K attack g with flail]
        expect: [{attacked: {}, times: 2}]
  - name: reactions need no token
    map: Kg
    sides: {red: {control: ai}}
    aggression: {max_attackers: 0}
    units: {g: {counter: true}}
    steps:
      - orders: [K attack g with flail]
        expect: [attacked: {unit: g, reaction: true}]
        never: [token_granted: {}]

  - name: a wind-up ends its unit's actions, and lands for free as its next turn starts
    map: KO.
    steps:
      - orders: [end, O attack K]
        never: [attacked: {}]
        refused: ["O move 2,0"]
      - orders: [end, end]
        expect: [turn_started: {side: red}, attacked: {unit: O, attack: slam}]
        state: {K: {hp: 41}, O: {ap: 2}}
  - name: it follows a target that stays in range
    map: |
      KO
      ..
    steps:
      - orders: [end, O attack K, end, "K move 1,1", end]
        state: {K: {hp: 41}}
  - name: it breaks at once, so stepping back in is safe
    map: .KO
    steps:
      - orders: [end, O attack K, end, "K move 0,0"]
        expect: [windup_broken: {unit: O}]
      - orders: ["K move 1,0", end]
        never: [attacked: {}]
  - name: it breaks if its unit is displaced, even to within range
    map: K...S
    steps:
      - orders: [end, S attack K, end, K attack S with hook]
        expect: [windup_broken: {unit: S}]
  - name: but not by a push that moves nothing
    map: KO#
    steps:
      - orders: [end, O attack K, end, K attack O with shove, end]
        state: {K: {hp: 41}}
  - name: it breaks if its unit dies
    map: KO..g
    units: {O: {hp: 4}}
    steps:
      - orders: [end, O attack K, end, K attack O with slash]
        expect: [{windup_broken: {unit: O}, times: 1}]
  - name: it breaks when the target gets behind a wall
    map: |
      K....S
      .#....
    steps:
      - orders: [end, S attack K, end, "K move 0,1"]
        expect: [windup_broken: {unit: S}]
  - name: or behind a friend
    map: |
      K....S
      .A....
    steps:
      - orders: [end, S attack K, end, "A move 1,0"]
        expect: [windup_broken: {unit: S}]
