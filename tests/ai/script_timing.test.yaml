# When triggers run, beside objectives and the turn of the round.
fray: 1
map: |
  K....B
units:
  K: {side: blue}
  B: {side: red, move: 0}
tests:
  - name: a trigger has its say on the objective that wins
    objectives: {blue: [{survive: 1}]}
    triggers:
      - when: {objective_met: {}}
        do: [{say: Dawn.}]
    steps:
      - orders: [end, end]
        expect:
          - said: {text: Dawn.}
          - battle_ended: {winner: blue}
  - name: rounds are counted from the round of the event that fired a trigger
    triggers:
      - {name: dusk, when: {turn_ended: {side: red}}, do: [{say: Dusk.}]}
      - {when: {round_started: {}}, after: {trigger: dusk, rounds: 1}, do: [{say: Night.}]}
    steps:
      - orders: [end, end]
        expect:
          - said: {text: Night., round: 2}
  - name: a duel can begin when a trigger makes the first directional attack
    units:
      K: {move: 4, attacks: [{name: cut}]}
      B: {predictor: {order: 1}}
    triggers:
      - when: {moved: {}}
        do: [{set: {units.K.attacks.cut.directional: true}}]
    steps:
      - ai: blue
        expect:
          - predicted: {unit: B}
