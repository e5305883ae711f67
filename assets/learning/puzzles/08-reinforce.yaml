format: 1
name: Hold what you have
briefing: >-
  Enemy marines are on your prize, Windfall. Get help aboard, and hold her.
aftermath: >-
  Reinforcements fight in this turn's combat. Your own prize has an approach zone like any ship,
  and the way round it that is clear of the picket is the longer one.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 50, hull: 10, thrust: 2, merchant: true}
  - {id: picket, name: Picket, mass: 20, hull: 6, thrust: 2, pds: 4}
launch_designs:
  - {id: barge, name: Barge, marines: 4}
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    ships:
      - {id: quarry, name: Windfall, design: trader, at: [9, 16], course: 3, speed: 17, prize: {marines: 2}}
    launches:
      - {id: alpha, name: Alpha, design: barge, at: [33, 15]}
  - id: enemy
    name: Enemy
    ships:
      - {id: picket, name: Terrier, design: picket, at: [24, 8], course: 3, speed: 4}
    launches:
      - {id: avenger, name: Avenger, design: cutter, at: [18, 17]}
script:
  - turn: 1
    initiative: you
    flights:
      avenger: {board: quarry}
      alpha: {via: [[32.1, 18.5], [28.5, 22.1], [25.9, 22.1]], board: quarry}
