format: 1
name: To the inch
briefing: >-
  Take Quicksilver from dead ahead. Every part of an inch counts.
aftermath: >-
  A launch's speed is its path rounded up. Hug the zone with two waypoints and the path stays
  within 18", which is her speed, so contact is certain.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [36.5, 16]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Quicksilver, design: trader, at: [8, 16], course: 3, speed: 18}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {via: [[28, 22.1], [25.9, 22.1]], board: quarry}
