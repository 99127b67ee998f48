# Named settings for `aggression` and `difficulty`. They need no `use`.
fray: 1
name: Presets
presets:
  # Two close in at a time, and the rest circle at a distance.
  battle_circle: {max_attackers: 2, danger_radius: 3}

  # A heavy attack uses up more of the budget, which comes back slowly. Light attacks may pass a
  # heavy one in the queue, a better shot may steal a token, and only two shoot at a time.
  combat_tokens:
    max_attackers: 4
    max_value: 8
    recovery: 6
    lookahead: 3
    steal: true
    pools: {ranged: 2}

  # The ring admits by weight and attacks by value, and those inside make way for those who wait.
  attack_circle: {max_attackers: 8, capacity: 12, max_value: 10, rotate: true}

  # Difficulty changes how hard the crowd presses, and never the dice.
  easy: {max_attackers: 1, danger_radius: 4}
  normal: {max_attackers: 2, danger_radius: 3}
  hard: {max_attackers: 4, danger_radius: 2, steal: true}
