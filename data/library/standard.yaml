# The standard library of unit kinds: `use: [standard]`.
fray: 1
description: Adventurers, goblins and the restless dead.
kinds:
  # Adventurers
  knight:
    name: Knight
    sprite: knight
    hp: 16
    armor: 1
    attacks:
      - {name: sword, damage: [3, 5], accuracy: 90, crit: 5}
      - {name: smite, damage: 2d4+4, accuracy: 85, cost: 2, cooldown: 2}
  spearman:
    name: Spearman
    sprite: spearman
    hp: 13
    armor: 1
    attacks:
      - {name: spear, damage: [3, 4], accuracy: 85, crit: 5}
      - {name: javelin, range: 4, damage: [3, 5], accuracy: 80, cooldown: 3}
  rogue:
    name: Rogue
    sprite: rogue
    hp: 10
    move: 5
    evasion: 25
    attacks:
      - {name: dagger, damage: [2, 5], accuracy: 95, crit: 35}
      - {name: dart, range: 4, damage: [1, 3], accuracy: 90, crit: 20, cooldown: 1}
  archer:
    name: Archer
    sprite: archer
    hp: 9
    evasion: 10
    attacks:
      - {name: bow, range: 7, damage: [2, 4], accuracy: 85, crit: 10}
  mage:
    name: Mage
    sprite: mage
    hp: 8
    attacks:
      - {name: spark, range: 5, damage: [2, 3], accuracy: 90}
      - {name: fireball, range: 6, area: 1, damage: 2d3+2, cost: 2, cooldown: 3}
  cleric:
    name: Cleric
    sprite: cleric
    hp: 12
    armor: 1
    attacks:
      - {name: mace, damage: [2, 4], accuracy: 85}
      - {name: mend, range: 4, heal: [3, 5], cooldown: 1}

  # Monsters
  goblin:
    name: Goblin
    sprite: goblin
    hp: 5
    evasion: 10
    attacks:
      - {name: stab, damage: [2, 3], accuracy: 80, crit: 5}
  goblin_archer:
    name: Goblin archer
    sprite: goblin_archer
    hp: 4
    evasion: 10
    attacks:
      - {name: shortbow, range: 6, damage: [1, 3], accuracy: 75, crit: 5}
  shaman:
    name: Shaman
    sprite: shaman
    hp: 8
    move: 3
    attacks:
      - {name: hex, range: 5, damage: [2, 3], accuracy: 80}
      - {name: blight, range: 5, area: 1, damage: [3, 4], accuracy: 90, cooldown: 3}
  troll:
    name: Troll
    sprite: troll
    hp: 24
    move: 3
    armor: 1
    attacks:
      - {name: club, damage: [4, 6], accuracy: 70}
  wolf:
    name: Wolf
    sprite: wolf
    hp: 6
    move: 6
    evasion: 15
    attacks:
      - {name: bite, damage: [2, 3], accuracy: 80, crit: 15}
  skeleton:
    name: Skeleton
    sprite: skeleton
    hp: 7
    move: 3
    armor: 1
    attacks:
      - {name: rusty blade, damage: [2, 4], accuracy: 75}
