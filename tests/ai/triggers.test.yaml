# When triggers fire, and what each action does.
fray: 1
mirrors: true
sides: {blue: {control: human}, red: {control: ai}}
kinds:
  statue: {hp: 20, move: 0, side: red}
  biter: {hp: 5, side: red, move: 0, ap: 1, attacks: [{name: bite, damage: 1}]}
units:
  B: {kind: statue}
  g: {kind: biter}
  K: {side: blue, hp: 30, ap: 4, attacks: [{name: slash, damage: 5}]}
map: |
  KB...
  .....
tests:
  # When.
  - name: a trigger fires once
    triggers: [{name: ouch, when: damaged, do: {say: Ouch}}]
    steps:
      - orders: [K attack B, K attack B]
        expect:
          - damaged: {hp: 15}
          - trigger_fired: {name: ouch}
          - said: {text: Ouch}
          - damaged: {hp: 10}
          - {trigger_fired: {}, times: 1}
  - name: unless it repeats
    triggers: [{when: damaged, repeat: true, do: {add: hits}}]
    steps:
      - orders: [K attack B, K attack B, K attack B]
        state: {vars: {hits: 3}}
  - name: triggers run after the whole order, first in first out, in file order
    triggers:
      - {name: c, when: {trigger_fired: {name: a}}, do: {say: c}}
      - {name: b, when: damaged, do: {say: b}}
      - {name: a, when: attacked, do: {say: a}}
      - {name: a too, when: attacked, do: {say: a too}}
    steps:
      - orders: [K attack B]
        expect: [attacked, damaged, said: {text: a}, said: {text: a too}, said: {text: b},
                 said: {text: c}]
  - name: a trigger can open the battle
    triggers: [{when: battle_started, do: {say: {unit: B, text: "Who goes there?"}}}]
    steps:
      - expect: [said: {unit: B, text: "Who goes there?"}]
  - name: tiles in a pattern turn with the map
    triggers: [{name: step, when: {moved: {to: [3, 1]}}}]
    steps:
      - orders: ["K move 2,1"]
        never: [trigger_fired]
      - orders: ["K move 3,1"]
        expect: [trigger_fired]
  - name: a zone is entered even in passing
    map: |
      K...B
    zones: {plate: [1, 0, 1, 1]}
    triggers: [{when: {entered: {zone: plate}}, do: {damage: {unit: $unit, amount: 4}}}]
    steps:
      - orders: ["K move 3,0"]
        expect: [entered: {unit: K, side: blue, zone: plate}]
        state: {K: {hp: 26, at: [3, 0]}}
  - name: a letter in a pattern stands for each of its units
    map: |
      gKg.B
    triggers: [{when: {died: {unit: g}}, repeat: true, do: {add: {kills: 2}}}]
    steps:
      - orders: [K attack g2, K attack g1]
        state: {variables: {kills: 4}}
  - name: a pattern can name a unit that is spawned later
    triggers:
      - {name: avenge, when: {died: {unit: imp}}}
      - {when: battle_started, do: {spawn: {id: imp, kind: biter, at: [0, 1]}}}
    steps:
      - orders: [K attack imp]
        expect: [trigger_fired: {name: avenge}]

  # If and after.
  - name: if tests a variable each time, until it holds
    variables: {hits: 0}
    triggers:
      - {when: damaged, repeat: true, do: {add: {vars.hits: 1}}}
      - {name: third, when: damaged, if: {hits: {min: 3}}}
    steps:
      - orders: [K attack B, K attack B]
        never: [trigger_fired: {name: third}]
      - orders: [K attack B]
        expect: [trigger_fired: {name: third}]
  - name: each spelling of a variable's test
    vars: {alarm: true, quiet: no, debt: -2, mood: calm}
    triggers:
      - {name: a, when: damaged, if: {alarm: true, quiet: false}}
      - {name: b, when: damaged, if: [{vars.alarm: 1}, {variables: {debt: {max: -1}}}]}
      - {name: c, when: damaged, if: alarm}
      - {name: d, when: damaged, if: {not: quiet}}
      - {when: damaged, if: {mood: calm, not: {mood: wild}}, do: {set: {mood: wild}}}
      - {name: never, when: damaged, if: {mood: calm}}
      - {name: nor this, when: damaged, if: {alarm: true, debt: 0-5}}
    steps:
      - orders: [K attack B]
        expect: [{trigger_fired: {}, times: 5}]
        never: [trigger_fired: {name: {any_of: [never, nor this]}}]
        state: {vars: {mood: wild, debt: -2, quiet: false}}
  - name: alive and dead
    map: |
      gKg.B
    triggers:
      - {name: one left, when: died, if: {alive: {unit: g, count: 1}, dead: {side: red, count: 1}}}
      - {name: none left, when: died, if: {dead: g, alive: [K, red]}}
      - {name: both dead, when: died, if: {dead: [g, B]}}
      - {name: some left, when: died, repeat: true, if: {alive: {kind: biter}}}
    steps:
      - orders: [K attack g1]
        expect: [trigger_fired: {name: one left}, trigger_fired: {name: some left},
                 {trigger_fired: {}, times: 2}]
      - orders: [K attack g2]
        expect: [trigger_fired: {name: none left}, {trigger_fired: {}, times: 1}]
  - name: counts by name, and the event's own unit
    map: |
      gKg.B
    triggers:
      - {name: few, when: died, if: {alive: {red: {max: 1}, K: true, g: false}, dead: {red: 2}}}
      - {name: theirs, when: died, repeat: true, if: {dead: {unit: $unit, side: red}}}
      - {name: ours, when: died, if: {dead: {unit: $unit, side: blue}}}
    steps:
      - orders: [K attack g1]
        expect: [trigger_fired: {name: theirs}, {trigger_fired: {}, times: 1}]
      - orders: [K attack g2]
        expect: [trigger_fired: {name: few}]
  - name: a unit that is yet to come is neither alive nor dead
    triggers:
      - {name: a, when: damaged, if: {dead: imp}}
      - {name: b, when: damaged, if: {alive: imp}}
      - {when: died, do: {spawn: {id: imp, kind: biter, at: [4, 1]}}}
    steps:
      - orders: [K attack B]
        never: [trigger_fired]
        state: {imp: {alive: false}}
  - name: units in a zone
    zones: {south: [0, 1, 5, 1]}
    triggers:
      - {name: a, when: damaged, if: {in: {zone: south, side: blue}}}
      - {name: b, when: damaged, if: {in_zone: {zone: south, unit: K}}}
      - {name: c, when: damaged, if: {in: south}}
      - {name: empty, when: damaged, if: {zone: south, count: 0}}
    steps:
      - orders: [K attack B]
        expect: [trigger_fired: {name: empty}, {trigger_fired: {}, times: 1}]
      - orders: ["K move 0,1", K attack B]
        expect: [{trigger_fired: {}, times: 3}]
  - name: after counts rounds from another trigger
    triggers:
      - {name: horn, when: {round_started: {round: 2}}}
      - {name: a, after: {trigger: horn, rounds: 2}}
      - {name: b, after: {horn: 3}}
      - {name: c, when: {turn_ended: {side: blue}}, after: horn}
      - {name: d, when: turn_ended, if: {round: {min: 3}, fired: horn, not: {fired: a}}}
    steps:
      - ai: red
        turns: 5
        expect:
          - trigger_fired: {name: c, round: 2}
          - turn_ended: {side: blue, round: 3}
          - trigger_fired: {name: d, round: 3}
          - trigger_fired: {name: a, round: 4}
          - trigger_fired: {name: b, round: 5}
  - name: and never holds before that one has fired
    triggers:
      - {name: horn, when: died}
      - {name: late, when: round_started, after: {trigger: horn, rounds: 0}}
    steps:
      - {ai: red, turns: 3, never: [trigger_fired]}

  # Spawn.
  - name: a spawn acts in its side's next turn
    triggers: [{when: damaged, do: {spawn: {kind: biter, at: [0, 1], hp: 3}}}]
    steps:
      - refused: [K attack biter]
      - orders: [K attack B]
        expect: [spawned: {unit: biter, side: red, at: [0, 1], hp: 3}]
        never: [attacked: {unit: biter}]
      - ai: red
        expect: [attacked: {unit: biter, target: K}]
  - name: several spread over a zone, and are numbered
    zones: {gate: [3, 0, 2, 2]}
    triggers: [{when: damaged, do: {spawn: {id: imp, kind: biter, at: gate, count: 3}}}]
    steps:
      - orders: [K attack B]
        state: {imp: {at: [3, 0]}, imp2: {at: [4, 0]}, imp3: {at: [3, 1]}}
        board: |
          KB.ii
          ...i.
  - name: a repeating spawn stops at its limit, and takes the place of the dead
    map: |
      K...B
    triggers:
      - when: round_started
        repeat: true
        do: {spawn: {id: imp, kind: biter, at: [1, 0], limit: 2}}
    steps:
      - ai: red
        turns: 3
        expect: [{spawned: {}, times: 2}]
      - orders: [K attack imp, end]
      - ai: red
        expect: [spawned: {unit: imp, at: [1, 0]}]
  - name: a spawn on the last foe's death keeps the battle going
    units: {B: {hp: 1}}
    triggers: [{when: {died: {unit: B}}, do: {spawn: [{id: ghost, kind: statue, at: [1, 0]}]}}]
    steps:
      - orders: [K attack B, K attack ghost]
        never: [battle_ended]
  - name: a spawn is alerted, unless it is told not to be
    start: explore
    map: |
      K.#....
      ..#..B.
    zones: {wire: [1, 0, 1, 1]}
    triggers:
      - {when: battle_started, do: {spawn: {id: sleeper, kind: biter, at: [6, 0], alerted: no}}}
      - {when: entered, do: {spawn: {id: hunter, kind: biter, at: [3, 0]}}}
    steps:
      - wait: 1
        never: [combat_started]
      - orders: ["K move 1,0"]
        wait: 1
        expect: [combat_started]
        state: {hunter: {alerted: true}}

  # Set.
  - name: a unit's keys, by path or nested
    triggers:
      - when: damaged
        do: {set: {units.B.armor: 4, units: {B: {hp: 40, name: Golem}, K: {move: 0}}}}
    steps:
      - orders: [K attack B, K attack B]
        expect: [{changed: {unit: B, hp: 40}, times: 1}]
        state: {B: {hp: 39}}
        refused: ["K move 0,1"]
  - name: shorter and longer ways to name the unit
    triggers:
      - {when: damaged, do: [set: {B.armor: 2}, set: {unit: K, max_hp: 7}]}
    steps:
      - orders: [K attack B, K attack B]
        state: {B: {hp: 12}, K: {hp: 7}}
  - name: a unit changes sides
    map: |
      KgB..
    triggers: [{when: {attacked: {unit: g}}, do: {set: {units.$unit.side: blue}}}]
    steps:
      - ai: red
        state: {g: {side: blue}}
      - orders: [g attack B]
        state: {B: {hp: 19}}
  - name: a new list of attacks replaces the old
    triggers:
      - when: damaged
        do: {set: {units.K.attacks: [{name: bolt, range: 4, damage: 9}]}}
    steps:
      - refused: [K attack B with bolt]
      - orders: [K attack B, "K move 3,1", K attack B]
        expect: [attacked: {attack: slash}, attacked: {attack: bolt}]
        state: {B: {hp: 6}}
        refused: [K attack B with slash]
  - name: changes to one attack add up
    triggers:
      - {when: damaged, do: {set: {units.K.attacks.slash.damage: 1}}}
      - {when: moved, do: {set: {units.K.attacks.slash.range: 3}}}
    steps:
      - orders: [K attack B, "K move 3,1", K attack B]
        state: {B: {hp: 14}}
  - name: a spawn can be changed before it comes
    triggers:
      - {when: damaged, do: [set: {units.imp.hp: 2}, spawn: {id: imp, kind: biter, at: [4, 1]}]}
    steps:
      - orders: [K attack B]
        state: {imp: {hp: 2}}
  - name: a new goal
    units: {B: {move: 9}}
    map: |
      K#B...
    zones: {door: [5, 0, 1, 1]}
    triggers: [{when: {round_started: {round: 2}}, do: {set: {units.B.goal: door}}}]
    steps:
      - {ai: red, state: {B: {at: [2, 0]}}}
      - {ai: red, state: {B: {at: door}}}
  - name: a new patrol turns with the map
    start: explore
    units: {B: {move: 4}}
    map: |
      K#B...
      .#....
    triggers: [{when: battle_started, do: {set: {units.B.patrol: [[5, 1]]}}}]
    steps:
      - {wait: 5, state: {B: {at: [5, 1]}}}
  - name: aggression changes, but not for a unit with that key of its own
    map: |
      ggg.ggg
      .K...A.
    units: {A: {side: blue, hp: 30, aggression: {max_attackers: 1}}}
    triggers: [{when: {round_started: {round: 2}}, do: {set: {aggression.max_attackers: 3}}}]
    steps:
      - {ai: red, state: {K: {hp: 28}, A: {hp: 29}}}
      - {ai: red, state: {K: {hp: 25}, A: {hp: 28}}}
  - name: aggression off, a preset, a difficulty and a unit's own
    map: |
      ggg
      gKg
    triggers:
      - {when: {round_started: {round: 2}}, do: {set: {aggression: off}}}
      - {when: {round_started: {round: 3}}, do: {set: {aggression: easy}}}
      - {when: {round_started: {round: 4}}, do: {set: {difficulty: hard}}}
      - {when: {round_started: {round: 5}}, do: {set: {units.K.aggression.max_attackers: 3}}}
    steps:
      - {ai: red, expect: [{attacked: {}, times: 2}]}
      - {ai: red, expect: [{attacked: {}, times: 5}]}
      - {ai: red, expect: [{attacked: {}, times: 1}]}
      - {ai: red, expect: [{attacked: {}, times: 4}]}
      - {ai: red, expect: [{attacked: {}, times: 3}]}
  - name: a pool that only a trigger names has no limit until then
    map: |
      gKg
    units: {g: {attacks: [{name: bite, pool: jaws}]}}
    triggers: [{when: {round_started: {round: 2}}, do: {set: {aggression.pools.jaws: 1}}}]
    steps:
      - {ai: red, expect: [{attacked: {}, times: 2}]}
      - {ai: red, expect: [{attacked: {}, times: 1}]}

  # The other actions.
  - name: terrain by tile, zone, list and name
    zones: {moat: [3, 0, 1, 2]}
    triggers:
      - when: damaged
        do:
          - terrain: {zone: moat, to: water}
          - terrain: [{at: [[4, 0], [2, 1]], to: "#"}, {at: [4, 1], to: open_door}]
    steps:
      - orders: [K attack B]
        expect: [terrain_changed: {at: [2, 1], to: "#"}, {terrain_changed: {to: "~"}, times: 2}]
        board: |
          KB.~#
          ..#~/
  - name: terrain of the author's own
    terrain:
      "%": {name: mud, cost: 4}
      lava: {mark: L, like: pit}
    map: |
      K%.LB
    triggers: [{when: moved, do: {terrain: {at: [4, 0], to: lava}}}]
    steps:
      - refused: ["K move 2,0"]
      - orders: ["K move 1,0"]
        expect: [died: {unit: B}]
        board: |
          .K.LL
  - name: alert a group
    start: explore
    map: |
      K#g.B
    units: {g: {group: hall}, B: {group: den}}
    triggers: [{when: battle_started, do: {alert: hall}}]
    steps:
      - expect: [combat_started]
        state: {g: {alerted: true}, B: {alerted: false}}
  - name: damage passes armour, and healing stops at full
    units: {B: {armor: 3}, K: {hp: 10, max_hp: 30}}
    zones: {all: [0, 0, 5, 2]}
    triggers:
      - {when: attacked, do: [damage: {side: red, amount: 6}, heal: {unit: $unit, amount: 4}]}
      - {when: moved, do: [damage: {zone: all, amount: 1}, heal: B]}
    steps:
      - orders: [K attack B]
        state: {B: {hp: 12}, K: {hp: 14}}
      - orders: ["K move 0,1"]
        state: {B: {hp: 20}, K: {hp: 13}}
  - name: the removed leave alive
    map: |
      KB.gg
    triggers: [{when: attacked, do: {remove: [$target, g1]}}]
    steps:
      - orders: [K attack B]
        expect: [removed: {unit: B}, removed: {unit: g1}]
        never: [died, battle_ended]
        refused: [K attack B]
        board: |
          K...g
  - name: a bare win is the first human side's
    triggers: [{when: damaged, do: [say: Enough, win, say: Too late]}]
    steps:
      - orders: [K attack B]
        expect: [battle_ended: {winner: blue}, {said: {}, times: 1}]
  - name: and so is a bare loss
    triggers: [{when: damaged, do: lose}]
    steps:
      - {orders: [K attack B], expect: [battle_ended: {winner: red}]}
  - name: actions in one mapping run as they are written
    triggers: [{when: damaged, do: {damage: {unit: K, amount: 1}, say: Ha, win: red}}]
    steps:
      - orders: [K attack B]
        expect: [damaged: {unit: K}, said, battle_ended: {winner: red}]
