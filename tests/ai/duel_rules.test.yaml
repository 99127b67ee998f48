# What each blow does, and the edges of parries, feints and prediction.
fray: 1
map: |
  .KD..
  .E...
sides: {blue: {control: human}, red: {control: human}}
kinds:
  fencer: {hp: 500, ap: 4, attacks: [{name: sword, damage: 20, accuracy: 110, directional: true}]}
units:
  K: {kind: fencer, side: blue}
  D: {kind: fencer, side: red}
  E: {kind: fencer, side: red}
tests:
  - name: high hits harder, low hits softer, and a feint does half
    units: {K: {ap: 9}}
    steps:
      - orders:
          - K attack D quick up-left
          - K attack D quick down-right
          - K attack D quick right
          - K attack D feint up
          - K attack D strong down
        expect:
          - damaged: {amount: 25}
          - damaged: {amount: 16}
          - damaged: {amount: 20}
          - damaged: {amount: 12}
          - damaged: {amount: 32}
        state: {K: {ap: 3}}
  - name: low hits more often, and high less
    units: {D: {evasion: 50}}
    steps:
      - orders: [K attack D quick up, K attack D quick left, K attack D quick down]
        expect:
          - attacked: {chance: 50}
          - attacked: {chance: 60}
          - attacked: {chance: 75}
  - name: a thrust pierces armour, but gains nothing where there is none
    units: {D: {armor: 5}}
    steps:
      - orders: [K attack D quick left, K attack D quick thrust, K attack E quick thrust]
        expect:
          - damaged: {amount: 15}
          - damaged: {amount: 17}
          - damaged: {amount: 20}
  - name: a parried thrust pierces nothing
    units: {D: {armor: 5, guard: thrust}}
    steps:
      - orders: [K attack D strong thrust]
        state: {D: {hp: 485}}
  - name: the numbers are data
    duel: {high_damage: 300, strong_cost: 3, strong_damage: 150, feint_stun: 2}
    units: {D: {guard: left}}
    steps:
      - orders: [K attack D strong up]
        state: {K: {ap: 0}, D: {hp: 410}}
      - orders: [end, end, K attack D feint left]
        state: {D: {stunned: 2}}
  - name: with no blow named it is quick and left
    steps:
      - orders: [K attack D]
        expect:
          - attacked: {style: quick, direction: left}
  - name: a strong blow needs its extra point
    units: {K: {ap: 1}}
    steps:
      - refused: [K attack D strong left]
  - name: a blow takes the best directional attack that it can pay for
    units:
      K:
        ap: 2
        attacks:
          - {name: club, damage: 90}
          - {name: axe, damage: 50, cost: 2, directional: true}
          - {name: knife, damage: 2, directional: true}
    steps:
      - refused: [K attack D with axe strong left]
      - orders: [K attack D strong left, end, end, K attack D quick left]
        expect:
          - attacked: {attack: knife}
          - attacked: {attack: axe}
  - name: a guard is free, lasts until changed, and is only for its own turn
    steps:
      - orders: [K guard up, K guard left]
        state: {K: {ap: 4}}
        refused: [D guard up]
      - orders: [end, end, K hold, K guard right, end, end, end, D attack K quick right]
        expect:
          - attacked: {unit: D, parried: true}
      - orders: [end, K guard none, end, D attack K quick right]
        expect:
          - attacked: {unit: D, parried: false}
  - name: every parried quick blow is countered, and a counter meets no guard
    units: {D: {guard: left}}
    steps:
      - orders: [K guard left, K attack D quick left, K attack D quick left]
        expect:
          - attacked: {unit: D, reaction: true}
            times: 2
        never:
          - attacked: {unit: K, reaction: true}
        state: {K: {hp: 460}, D: {hp: 500}}
  - name: a blow that would miss is parried all the same, and countered only once
    units: {D: {guard: left, evasion: 110, counter: true}}
    steps:
      - orders: [K attack D quick left]
        expect:
          - attacked: {unit: D, reaction: true}
            times: 1
      - orders: [K attack D quick right]
        expect:
          - attacked: {unit: D, reaction: true}
  - name: a counter can end the battle
    units: {K: {hp: 5}, D: {guard: left}}
    steps:
      - orders: [K attack D quick left]
        expect:
          - died: {unit: K}
          - battle_ended: {winner: red}
  - name: a parry stops a blow's effects, and a feint has none
    units:
      K: {attacks: [{name: maul, damage: 20, push: 1, directional: true}]}
      D: {guard: left}
    steps:
      - orders: [K attack D strong left, K attack D feint right]
        never: [displaced]
        state: {D: {hp: 470}}
      - orders: [K attack D quick right]
        expect: [displaced]
  - name: the stunned can't parry, or change their guard
    units: {D: {guard: left}}
    steps:
      - orders: [K attack D feint left]
        state: {D: {hp: 500, stunned: 1}}
      - orders: [K attack D quick left, end]
        state: {K: {hp: 500}, D: {hp: 480}}
        refused: [D guard up]
  - name: nobody bites again before it has had a turn
    units: {D: {guard: left}}
    steps:
      - orders: [K attack D feint left, end, end]
      - orders: [K attack D feint left, K attack D quick left]
        never: [stunned]
        expect:
          - damaged: {unit: D, amount: 10}
          - attacked: {unit: K, parried: true}
      - orders: [end, end, K attack D feint left]
        expect: [stunned]
  - name: nor when it is the first side that bites
    steps:
      - orders: [K guard left, end, D attack K feint left, end, end]
      - orders: [D attack K feint left]
        never: [stunned]
      - orders: [end, end, D attack K feint left]
        expect: [stunned]
  - name: one that can't be stunned never bites
    units: {D: {guard: left, immune: [stun]}}
    steps:
      - orders: [K attack D feint left]
        expect:
          - attacked: {parried: false}
        state: {D: {hp: 490}}
  - name: a sure predictor parries a habit, and grows no surer than its ceiling
    units: {D: {predictor: {confidence: {start: 100, floor: 90, ceiling: 100}}}}
    seeds: 20
    steps:
      - orders: [&up K attack D quick up, *up, *up, *up, end, end]
      - orders: [*up, *up]
        expect:
          - predicted: {unit: D, target: K, direction: up, correct: true, confidence: 100}
          - attacked: {parried: true}
          - predicted: {confidence: 100}
          - attacked: {parried: true}
  - name: a predictor doesn't bite on a feint that it predicted, however unsure
    units: {D: {predictor: {confidence: {start: 0, floor: 0, ceiling: 0}}}}
    seeds: 50
    steps:
      - orders: [&feint K attack D feint up, end, end, end, end]
      - orders: [*feint, *feint, *feint, *feint]
        never: [stunned]
  - name: but a habit sets it up for one
    units: {D: {predictor: {confidence: {start: 100, floor: 100, ceiling: 100}}}}
    steps:
      - orders: [*up, *up, *feint]
        expect:
          - predicted: {style: quick, correct: false}
          - stunned: {unit: D}
  - name: it learns from blows made at its allies
    units: {D: {predictor: {}}}
    seeds: 5
    steps:
      - orders: [K attack E strong down, K attack D strong down]
        expect:
          - predicted: {unit: D, correct: true}
  - name: and keeps each attacking side apart
    sides: {green: {control: human}}
    units: {D: {predictor: {}}, E: {side: green}}
    steps:
      - orders: [*up, end, end, &down E attack D quick down, *down, *down, end]
      - orders: [*up]
        expect:
          - predicted: {target: K, direction: up}
  - name: the chaser makes only blows that it can pay for, within its tokens
    sides: {red: {control: ai}}
    aggression: {max_attackers: 1}
    units: {D: {ap: 1}, E: {ap: 1}, K: {hp: 5000}}
    seeds: 10
    steps:
      - ai: red
        turns: 10
        expect:
          - guarded: {unit: D}
          - attacked: {target: K}
            times: 10
        never:
          - order_refused
          - attacked: {style: strong}
  - name: a guard taken while exploring holds in the fight, and an ambush may be a blow
    sides: {red: {control: ai}}
    start: explore
    fog: true
    units: {D: {notice: 0, predictor: {}}, E: {notice: 0}}
    steps:
      - orders: [K guard down]
        never: [combat_started]
      - orders: [K attack D strong up]
        expect:
          - combat_started
          - predicted: {unit: D}
          - attacked: {unit: K, style: strong, direction: up}
        state: {K: {ap: 2, guard: down}}
  - name: the chaser fences under fog
    sides: {red: {control: ai}}
    fog: true
    units: {K: {hp: 5000, predictor: {}}}
    seeds: 10
    steps:
      - ai: red
        turns: 10
        expect:
          - attacked: {target: K, style: strong}
          - attacked: {target: K, direction: {any_of: [up, down, right]}}
        never: [order_refused]
