# A game from a real table, under vector movement: corrections, and dice that stand with their rolls.
name: At a table
movement: vector
terrain: [{kind: asteroid, at: [30, 40], radius: 2}]
sides:
  - id: red
    ships:
      - {id: terrier, design: raider, at: [20, 24], course: 3, facing: 2, speed: 6}
  - id: blue
    ships:
      - {id: mule, design: frigate, at: [46, 24], course: 8.5, speed: 6}
      - {id: coy, design: trader, at: [60, 10], course: 12, speed: 2}
script:
  - turn: 1
    orders: {terrier: [TS1, MD2], mule: PP1}
    fire: {terrier: mule, mule: terrier}
    dice:
      red: {initiative: 5}
      blue: {initiative: 2}
      terrier: {fire: 6 4}
      mule: {fire: {beam-1: 1 3}, thresholds: 2 1 6 3 5}
  - turn: 2
    set:
      mule: {at: [39, 24], course: 9, facing: 6, speed: 3, hull_lost: 2, damaged: {drive: 1}}
      terrier: {armour_lost: 1, crew_lost: 1, marines_lost: 0, craft_lost: {bay-1: 1}}
      coy: {prize: {marines: 2, crew: 1}}
    orders: {terrier: TP2, MD3}
    repairs: {mule: {drive: 2}}
    dice: 5 2 1 3 6 4
  - turn: 3
    set: {coy: {hull_lost: 3, arrives: 0}, terrier: {empty: [bay-1]}}
