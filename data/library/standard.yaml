# The standard library of unit kinds: `use: [standard]`.
#
# Weights are 2 for the small, 4 for a soldier and 8 for a giant, which suits a `capacity` near 12.
# Values run from 2 for a jab to 6 for a wind-up, which suits a `max_value` near 10.
fray: 1
description: Adventurers, goblins, guards and the restless dead.
kinds:
  # Adventurers
  knight:
    name: Knight
    sprite: knight
    hp: 16
    armor: 1
    weight: 4
    attacks:
      - {name: sword, damage: [3, 5], accuracy: 90, crit: 5, value: 3}
      - {name: smite, damage: 2d4+4, accuracy: 85, cost: 2, cooldown: 2, value: 5}
      - {name: bash, damage: [1, 2], accuracy: 85, stun: 1, cooldown: 3, value: 4}
  spearman:
    name: Spearman
    sprite: spearman
    hp: 13
    armor: 1
    weight: 4
    counter: true
    attacks:
      - {name: spear, damage: [3, 4], accuracy: 85, crit: 5, value: 3}
      - {name: javelin, range: 4, damage: [3, 5], accuracy: 80, cooldown: 3, value: 3, pool: ranged}
      - {name: shove, damage: 1, accuracy: 90, push: 1, cooldown: 2, value: 2}
  rogue:
    name: Rogue
    sprite: rogue
    hp: 10
    move: 5
    evasion: 25
    weight: 2
    dodge: 3
    attacks:
      - {name: dagger, damage: [2, 5], accuracy: 95, crit: 35, value: 3}
      - {name: dart, range: 4, damage: [1, 3], accuracy: 90, crit: 20, cooldown: 1, value: 2,
         pool: ranged}
  archer:
    name: Archer
    sprite: archer
    hp: 9
    evasion: 10
    weight: 2
    overwatch: true
    attacks:
      - {name: bow, range: 7, damage: [2, 4], accuracy: 85, crit: 10, value: 3, pool: ranged}
  mage:
    name: Mage
    sprite: mage
    hp: 8
    weight: 2
    attacks:
      - {name: spark, range: 5, damage: [2, 3], accuracy: 90, value: 2, pool: ranged}
      - {name: fireball, range: 6, area: 1, damage: 2d3+2, cost: 2, cooldown: 3, value: 6,
         pool: ranged}
      - {name: gust, range: 3, damage: 1, accuracy: 90, push: 2, cooldown: 3, value: 3,
         pool: ranged}
  cleric:
    name: Cleric
    sprite: cleric
    hp: 12
    armor: 1
    weight: 4
    attacks:
      - {name: mace, damage: [2, 4], accuracy: 85, value: 3}
      - {name: mend, range: 4, heal: [3, 5], cooldown: 1}
  champion: # a match for a crowd, with an answer to every wind-up
    name: Champion
    sprite: champion
    hp: 28
    ap: 3
    armor: 1
    weight: 4
    dodge: 2
    counter: true
    attacks:
      - {name: sword, damage: [3, 5], accuracy: 90, crit: 10, value: 3}
      - {name: bash, damage: [1, 2], stun: 1, cooldown: 2, value: 4}
      - {name: shove, damage: 1, push: 2, impact: 3, cooldown: 2, value: 3}
      - {name: hook, range: 4, damage: 1, accuracy: 90, pull: 3, impact: 0, cooldown: 3, value: 3}

  # Goblins and their giants
  goblin:
    name: Goblin
    sprite: goblin
    hp: 5
    evasion: 10
    weight: 2
    attacks:
      - {name: stab, damage: [2, 3], accuracy: 80, crit: 5, value: 2}
  goblin_archer:
    name: Goblin archer
    sprite: goblin_archer
    hp: 4
    evasion: 10
    weight: 2
    attacks:
      - {name: shortbow, range: 6, damage: [1, 3], accuracy: 75, crit: 5, value: 2, pool: ranged}
  goblin_berserker: # never waits its turn, but must stop for breath
    name: Berserker
    sprite: goblin_berserker
    hp: 6
    move: 5
    ignores_tokens: true
    rest: 1
    attacks:
      - {name: cleaver, damage: [2, 4], accuracy: 70, crit: 15}
  goblin_captain: # those near it rest a turn less
    name: Goblin captain
    sprite: goblin_captain
    hp: 10
    armor: 1
    weight: 4
    counter: true
    captain: {radius: 4, rest: -1}
    attacks:
      - {name: scimitar, damage: [3, 4], accuracy: 85, crit: 5, value: 3}
  shaman:
    name: Shaman
    sprite: shaman
    hp: 8
    move: 3
    weight: 2
    attacks:
      - {name: hex, range: 5, damage: [2, 3], accuracy: 80, value: 3, pool: ranged}
      - {name: blight, range: 5, area: 1, damage: [3, 4], accuracy: 90, cooldown: 3, value: 5,
         pool: ranged}
  troll: # can't be moved, so stun it
    name: Troll
    sprite: troll
    hp: 24
    move: 3
    armor: 1
    weight: 8
    immune: [push, pull]
    attacks:
      - {name: club, damage: [4, 6], accuracy: 70, value: 4}
      - {name: slam, damage: 2d4+3, windup: true, push: 1, cooldown: 3, value: 6}
  ogre: # can't be stunned, so move it
    name: Ogre
    sprite: ogre
    hp: 18
    move: 3
    weight: 8
    immune: [stun]
    rest: 1
    attacks:
      - {name: maul, damage: [7, 10], accuracy: 95, windup: true, value: 6}

  # Guards
  guard:
    name: Guard
    sprite: guard
    hp: 9
    armor: 1
    weight: 4
    notice: 4
    attacks:
      - {name: halberd, damage: [3, 4], accuracy: 75, value: 3}
  crossbowman:
    name: Crossbowman
    sprite: crossbowman
    hp: 6
    weight: 4
    notice: 5
    overwatch: true
    attacks:
      - {name: bolt, range: 7, damage: [2, 4], accuracy: 75, cooldown: 1, value: 3, pool: ranged}
      - {name: aimed shot, range: 7, damage: [5, 7], accuracy: 95, windup: true, cooldown: 3,
         value: 5, pool: ranged}

  # Beasts and the dead
  wolf: # now and then it hangs back after a bite
    name: Wolf
    sprite: wolf
    hp: 6
    move: 6
    evasion: 15
    weight: 3
    rest_fluctuation: 1
    attacks:
      - {name: bite, damage: [2, 3], accuracy: 80, crit: 15, value: 2}
  skeleton:
    name: Skeleton
    sprite: skeleton
    hp: 7
    move: 3
    armor: 1
    weight: 4
    immune: [stun]
    attacks:
      - {name: rusty blade, damage: [2, 4], accuracy: 75, value: 3}

  # Duellists
  duellist:
    name: Duellist
    sprite: duellist
    hp: 60
    armor: 1
    weight: 4
    attacks:
      - {name: rapier, damage: [4, 6], accuracy: 85, directional: true, value: 3}
  fencing_master: # parries what it sees coming
    kind: duellist
    name: Fencing master
    sprite: fencing_master
    predictor: {confidence: {start: 90, floor: 80}}
