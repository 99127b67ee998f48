# The small print of section 4 of the rules, sentence by sentence.
fray: 1
sides: {red: {control: ai}, blue: {control: human}}
aggression: {max_attackers: 1}
kinds:
  turret: {hp: 4, ap: 1, move: 0, attacks: [{name: shoot, range: 6, damage: 1}]}
  grunt: {hp: 4, attacks: [{name: stab, damage: 1}]}
  ogre: {attacks: [{name: slam, damage: 1, windup: true}]}
  hero:
    hp: 500
    attacks:
      - {name: kill, range: 9, damage: 99}
      - {name: stun, range: 9, damage: 0, stun: 1}
units:
  a: {kind: turret, side: red}
  b: {kind: turret, side: red}
  c: {kind: turret, side: red}
  g: {kind: grunt, side: red}
  h: {kind: grunt, side: red}
  O: {kind: ogre, side: red}
  K: {kind: hero, side: blue}
  L: {kind: hero, side: blue}
tests:
  - name: a used token is held to the end of the turn, even by the dead
    map: gK.b
    units:
      g: {attacks: [{name: stab, accuracy: 0}]}
      K: {counter: true}
    steps:
      - ai: red
        expect: [died: {unit: g}, token_denied: {unit: b}, token_released: {unit: g}]
        never: [attacked: {unit: b}]
  - name: a wind-up holds its token through the turn in which it lands, but passes no queue
    map: OK.b
    steps:
      - ai: red
        turns: 3
        expect:
          - attacked: {unit: O, round: 2}
          - token_denied: {unit: O, round: 2}
          - attacked: {unit: b, round: 3}
          - {attacked: {unit: b}, times: 1}
  - name: nor does it keep a pool from those who wait for it
    map: a.K......L.b
    aggression: {pools: {ranged: 1}}
    kinds: {turret: {attacks: [{name: aim, range: 2, pool: ranged, windup: true}]}}
    steps:
      - ai: red
        turns: 4
        expect: [attacked: {unit: a, round: 2}, attacked: {unit: b, round: 4}]
  - name: a broken wind-up's value cools
    map: OK
    steps:
      - ai: red
      - orders: [K attack O with stun]
        expect: [token_released: {unit: O, held: 0, cooling: 1}]
  - name: unused value doesn't
    map: &pair a.K.b
    steps:
      - ai: red
      - orders: [end]
        expect: [token_granted: {unit: b}]
      - orders: [b hold, end]
        expect: [token_released: {unit: b, held: 0, cooling: 0}]

  - name: it asks for its best attack that can be granted now
    map: *pair
    aggression: {max_attackers: 2, max_value: 5}
    kinds:
      turret:
        attacks:
          - {name: light, range: 6, damage: 1, value: 2}
          - {name: heavy, range: 6, damage: 5, value: 3}
    steps:
      - ai: red
        expect: [attacked: {unit: a, attack: heavy}, attacked: {unit: b, attack: light}]
  - name: it tries its other foes before giving up
    map: a.K.b...L
    steps:
      - ai: red
        expect: [attacked: {unit: a, target: K}, attacked: {unit: b, target: L}]
  - name: the queue is first come, first served
    map: &three |
      ..a..
      .....
      b.K.c
    steps:
      - ai: red
        turns: 4
        expect:
          - attacked: {unit: a, round: 1}
          - attacked: {unit: b, round: 2}
          - attacked: {unit: c, round: 3}
          - attacked: {unit: a, round: 4}
  - name: one that has used a token may take more, past the queue
    map: *three
    units: {b: {ap: 3}}
    steps:
      - ai: red
        turns: 2
        expect: [{attacked: {unit: b, round: 2}, times: 3}]
  - name: but it never queues for them
    map: a.K
    aggression: {max_value: 1}
    units: {a: {ap: 2}}
    steps:
      - ai: red
        expect: [{attacked: {}, times: 1}]
        state: {a: {queued: false}}
  - name: room that appears in mid-turn is granted at once, and lasts through the next turn
    map: OK.b
    steps:
      - ai: red
      - orders: [K attack O with kill]
        expect: [token_released: {unit: O}, token_granted: {unit: b}]
      - ai: red
        expect: [attacked: {unit: b}]
        never: [token_granted: {}]
  - name: a token pays for any attack of no greater value
    map: *pair
    units:
      b:
        attacks:
          - {name: heavy, range: 6, damage: 5, value: 3}
          - {name: light, range: 6, damage: 1, value: 2}
    steps:
      - ai: red
      - orders: [end]
        expect: [token_granted: {unit: b, value: 3}]
      - orders: [b attack K with light]
        never: [token_granted: {}]
  - name: a place that was passed in three rounds blocks the others until it is served
    map: *pair
    aggression: {max_attackers: 8, max_value: 6, recovery: 2, lookahead: 2}
    units:
      a: {attacks: [{name: shoot, range: 6, value: 3}]}
      b: {attacks: [{name: shoot, range: 6, value: 6}]}
    steps:
      - ai: red
        turns: 8
        expect: [attacked: {unit: b}]

  - name: a place is given up when its unit is stunned
    map: *three
    steps:
      - ai: red
      - orders: [K attack b with stun]
        state: {b: {queued: false, token: false}}
      - ai: red
        expect: [attacked: {unit: c}]
  - name: or when the target leaves its reach
    map: |
      ....a
      b.K..
      #....
    units: {b: {attacks: [{name: shoot, range: 2}]}}
    steps:
      - ai: red
        state: {b: {queued: true}}
      - orders: ["K move 4,2"]
        state: {b: {queued: false}}
  - name: or dies
    map: a.K.b........L
    units: {K: {hp: 2}}
    steps:
      - ai: red
        turns: 2
        expect: [died: {unit: K}]
        state: {a: {queued: false}, b: {queued: false, token: false}}
  - name: or when it turns to another target
    map: a.K.b...L
    steps:
      - orders: [a claim K, b claim K]
        state: {b: {queued: true}}
      - orders: [b claim L]
        expect: [token_granted: {unit: b, target: L}]
        state: {b: {queued: false}}
  - name: the rules enforce the limits, whoever gives the orders
    map: *pair
    steps:
      - orders: [a attack K]
        refused: [b attack K]

  - name: a thief must be better by 25
    map: *pair
    aggression: {steal: true}
    units: {b: {attacks: [{name: shoot, range: 6, accuracy: 76}]}}
    steps:
      - orders: [b claim K]
        refused: [a attack K]
  - name: which is enough, and the loser goes to the front
    map: *three
    aggression: {steal: true}
    units:
      b: {attacks: [{name: shoot, range: 6, accuracy: 75}]}
      c: {attacks: [{name: shoot, range: 6, accuracy: 75}]}
    steps:
      - orders: [b claim K, c claim K, a attack K, end, end]
        expect: [token_stolen: {unit: a, from: b}, token_granted: {unit: b, round: 2}]
        refused: [a attack K]
  - name: the thief's value must fit
    map: *three
    aggression: {max_attackers: 2, max_value: 4, steal: true}
    units:
      a: {attacks: [{name: shoot, range: 6, value: 3}]}
      b: {attacks: [{name: shoot, range: 6, accuracy: 50, value: 2}]}
      c: {attacks: [{name: shoot, range: 6, value: 2}]}
    steps:
      - orders: [b claim K, c attack K]
        refused: [a attack K]
  - name: a wind-up can't be robbed
    map: OK.b
    aggression: {steal: true}
    units: {O: {attacks: [{name: slam, accuracy: 10, windup: true}]}}
    steps:
      - ai: red
        turns: 2
        never: [token_stolen: {}]
  - name: an attack above max_value is never asked for
    map: a.K
    aggression: {max_value: 3}
    units:
      a:
        attacks:
          - {name: huge, range: 6, damage: 9, value: 4}
          - {name: small, range: 6, damage: 1}
    steps:
      - ai: red
        turns: 3
        expect: [{attacked: {attack: small}, times: 3}]
        never: [token_denied: {}]
  - name: a target may have settings of its own
    map: *three
    units: {K: {aggression: {max_attackers: 3}}}
    steps:
      - ai: red
        expect: [{attacked: {}, times: 3}]
  - name: healing needs no token
    map: K.ab
    aggression: {max_attackers: 0}
    units:
      a: {hp: 1, max_hp: 4}
      b: {attacks: [{name: mend, heal: 2}]}
    steps:
      - orders: [b attack a]
        state: {a: {hp: 3}}

  - name: an empty ring admits anyone
    map: gKh
    aggression: {max_attackers: 2, capacity: 2}
    units: {g: {weight: 5}}
    steps:
      - ai: red
        expect: [attacked: {unit: g}]
        never: [attacked: {unit: h}]
  - name: a unit gets the nearest free slot by walking
    map: |
      .....
      g#.K.
      .###.
    steps:
      - ai: red
        expect: [slot_taken: {unit: g, tile: [2, 0]}]
  - name: it returns its weight when it is stunned
    map: gK
    steps:
      - ai: red
      - orders: [K attack g with stun]
        expect: [slot_released: {unit: g}]
        state: {K: {ring: 0}}
  - name: or ends its turn away from the target
    map: gK....
    steps:
      - ai: red
      - orders: ["K move 4,0", end, g hold, end]
        state: {K: {ring: 0}}
  - name: with rotation, the one that attacked steps back for the one that waits
    map: K.g.h...
    aggression: {capacity: 1, rotate: true}
    steps:
      - ai: red
        turns: 4
        expect:
          - attacked: {unit: g}
          - slot_released: {unit: g}
          - attacked: {unit: h}
          - attacked: {unit: g}
  - name: and asks again only after that
    map: ...gKh...
    aggression: {capacity: 1, rotate: true}
    steps:
      - ai: red
      - orders: [end, g claim K]
        expect: [slot_denied: {unit: g, reason: step_back}]
  - name: one that winds up makes way too
    map: ...OKh...
    aggression: {capacity: 1, rotate: true}
    steps:
      - ai: red
        turns: 3
        expect: [attacked: {unit: O}, slot_released: {unit: O}, attacked: {unit: h}]
  - name: with nobody waiting, it keeps its slot
    map: ...gK
    aggression: {capacity: 1, rotate: true}
    steps:
      - ai: red
        turns: 3
        never: [slot_released: {}, moved: {}]

  - name: a unit with no slot walks in as far as the danger radius
    map: h.......Kg
    aggression: {capacity: 1, danger_radius: 4}
    units: {h: {ap: 1, move: 2}}
    zones: {too_near: [5, 0, 3, 1]}
    steps:
      - ai: red
        turns: 5
        expect: [moved: {unit: h, to: [4, 0]}]
        never: [moved: {to: too_near}]
  - name: one that is refused strafes in every turn
    map: |
      .........
      ....h....
      .........
      .........
      ...gK....
      .........
      .........
      .........
      .........
    aggression: {capacity: 1}
    units: {g: {engaged: {target: K, slot: taken}}}
    zones: {ring: [3, 3, 3, 3]}
    seeds: 20
    steps:
      - ai: red
        turns: 6
        expect: [{moved: {unit: h}, times: 6}]
        never: [moved: {to: ring}]
  - name: a shooter steps aside for a line of fire, and doesn't crowd in
    map: |
      ........
      ........
      a....gK.
      ........
      ........
    aggression: {max_attackers: 2}
    units: {a: {ap: 2, move: 6}, g: {move: 0}}
    zones: {close: [4, 1, 4, 3]}
    mirrors: true
    steps:
      - ai: red
        expect: [attacked: {unit: a}]
        never: [moved: {to: close}]
  - name: a diagonal between two shut doors is no slot
    map: |
      g+
      +K
    steps:
      - ai: red
        expect: [moved: {unit: g}, attacked: {unit: g}]

  - name: rest varies by no more than its fluctuation
    map: a.K
    units: {a: {rest: 2, rest_fluctuation: 1}}
    seeds: 20
    steps:
      - ai: red
        turns: 60
        expect:
          - {resting: {turns: 1}, times: {min: 1}}
          - {resting: {turns: 3}, times: {min: 1}}
        never: [resting: {turns: {min: 4}}]
  - name: a captain that is far away changes nothing
    map: b....a.K
    units:
      a: {rest: 2}
      b: {attacks: [], captain: {radius: 3, rest: -1}}
    steps:
      - ai: red
        expect: [resting: {unit: a, turns: 2}]
  - name: one that ignores tokens takes up no room
    map: gKh
    aggression: {capacity: 1}
    units: {g: {ignores_tokens: true}}
    steps:
      - ai: red
        expect: [attacked: {unit: g}, attacked: {unit: h}]
        never: [token_granted: {unit: g}, slot_taken: {unit: g}]
  - name: one that allies crowd out of its token is served first next time
    map: |
      #.gK#h
      #.aeff
    aggression: {max_attackers: 2}
    units:
      a: {move: 4, ap: 2, attacks: [{name: shoot, range: 4, damage: 1}]}
      e: {kind: grunt, side: red}
      f: {kind: grunt, side: red, ap: 1}
    seeds: 8
    steps:
      - ai: red
        turns: 20
        expect:
          - attacked: {unit: h}
            times: {min: 2}
  - name: nor does a shooter starve when allies step into its line
    map: |
      ......#....
      ..O......K.
      ........ag.
      ...##..##..
    units: {a: {move: 4, attacks: [{name: shoot, range: 4, damage: 1}]}}
    seeds: 8
    steps:
      - ai: red
        turns: 30
        expect:
          - attacked: {unit: a}
            times: {min: 5}
  - name: an ally keeps out of the line of a wind-up
    map: |
      .......
      K...Og.
      .......
    aggression: {max_attackers: 2}
    units: {O: {attacks: [{name: aim, range: 4, windup: true}]}}
    steps:
      - ai: red
        expect:
          - windup_started: {unit: O}
          - attacked: {unit: g}
        never:
          - windup_broken: {}
  - name: a wind-up whose line is blocked says so
    map: |
      K...O
      L....
    units: {O: {move: 0, attacks: [{name: aim, range: 4, windup: true}]}}
    steps:
      - ai: red
      - orders: ["L move 2,0"]
        expect:
          - windup_broken: {unit: O, target: K, reason: line_blocked}
