format: 1
name: Give her a wide berth
briefing: >-
  Take Dormouse. Her picket is waiting for you.
aftermath: >-
  Point defence fires on any path that comes within 6". She is fast, so a small detour round the
  ring costs you nothing.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
  - {id: picket, name: Picket, mass: 20, hull: 6, thrust: 2, pds: 4}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [10, 16]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Dormouse, design: trader, at: [10, 16], course: 3, speed: 16}
      - {id: picket, name: Terrier, design: picket, at: [9, 12], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {via: [[17, 18.5]], board: quarry}
