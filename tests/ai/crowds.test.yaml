# The chaser when its way is not clear.
fray: 1
sides: {red: {control: ai}, blue: {control: human}}
aggression: off
kinds:
  grunt: {hp: 6, ap: 1, move: 4, attacks: [{name: stab, damage: 1}]}
  gunner: {hp: 6, ap: 1, move: 4, attacks: [{name: shoot, range: 3, damage: 1}]}
  post: {move: 0}
units:
  g: {kind: grunt, side: red}
  s: {kind: gunner, side: red}
  p: {kind: post, side: red}
  K: {hp: 99, side: blue}
  A: {hp: 99, side: blue}
tests:
  - name: takes the next tile when an ally has the nearest
    map: |
      ......
      g..pK.
      ......
    units: {g: {ap: 2}}
    mirrors: true
    steps:
      - ai: red
        expect:
          - attacked: {unit: g, target: K}
  - name: stops short of an ally in a corridor
    map: |
      g...p.....K
    mirrors: true
    steps:
      - ai: red
        state: {g: {at: [3, 0]}}
  - name: with no way round, gets as close as it can and holds
    map: |
      g..ppK
    steps:
      - ai: red
        turns: 4
        expect:
          - {moved: {unit: g}, times: 1}
        state: {g: {at: [2, 0]}}
  - name: sidesteps a file of allies too long to pass through
    map: |
      ...............
      gppppp........K
    mirrors: true
    steps:
      - ai: red
        state: {g: {at: [4, 0]}}
  - name: goes round such a file in a corridor
    map: |
      .........
      .#######.
      gppppp.K.
    mirrors: true
    steps:
      - ai: red
        turns: 4
        expect:
          - attacked: {unit: g, target: K}
  - name: keeps to its way and its target past a nearer foe
    map: |
      ##A######
      ##.######
      ##.######
      ##.######
      .........
      .#######.
      gpK......
    steps:
      - ai: red
        turns: 6
        expect:
          - attacked: {unit: g, target: K}
        never:
          - targeted: {unit: g, target: A}
  - name: a gunner steps aside for a shot past an ally
    map: |
      ....
      ....
      spK.
    units: {s: {ap: 2}}
    mirrors: true
    steps:
      - ai: red
        expect:
          - attacked: {unit: s, target: K}
  - name: heads for the closest tile to a foe that it can't reach
    map: |
      g.....^^.
      ......^^.
      ......^^K
    mirrors: true
    steps:
      - ai: red
        turns: 5
        expect:
          - targeted: {unit: g, target: K}
          - {moved: {}, times: 2}
        state: {g: {at: [5, 2]}}
  - name: a gunner goes only as far as a shot across the gap
    map: |
      s......^K
    steps:
      - ai: red
        turns: 3
        expect:
          - attacked: {unit: s}
        state: {s: {at: [5, 0]}}
  - name: by straight line, it keeps its target though another comes nearer
    map: |
      g#K......
      .#######.
      .#A#####.
      .#######.
      .........
    units: {g: {distance: straight}}
    steps:
      - ai: red
        turns: 7
        expect:
          - attacked: {unit: g, target: K}
        never:
          - targeted: {target: A}
  - name: waits out a cooldown at its range
    map: |
      s..K
    units: {s: {ap: 2, attacks: [{name: shoot, range: 3, cooldown: 2}]}}
    steps:
      - ai: red
        turns: 3
        expect:
          - {attacked: {}, times: 2}
        never:
          - moved: {}
  - name: uses the attack of highest chance times mean damage
    map: |
      gK
    units:
      g:
        attacks:
          - {name: wild, damage: 10, accuracy: 30}
          - {name: sure, damage: [3, 4], accuracy: 100}
          - {name: same, damage: 7, accuracy: 50}
    steps:
      - ai: red
        expect:
          - attacked: {attack: sure}
  - name: walks to its goal when it has nothing to attack
    map: |
      K..g.......
    zones: {exit: [9, 0, 2, 1]}
    units: {g: {goal: exit}}
    mirrors: true
    steps:
      - ai: red
        turns: 4
        state: {g: {at: [9, 0]}}
