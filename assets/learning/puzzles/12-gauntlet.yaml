format: 1
name: The gauntlet
briefing: >-
  Take Sovereign. There are two ways round her, and both are guarded.
aftermath: >-
  The far side is the longer, but its one picket can be suppressed, where the near side has two.
  Hug the zone, and the path still rounds to her speed.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
  - {id: picket, name: Picket, mass: 20, hull: 6, thrust: 2, pds: 3}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [37.5, 13.8]}
    fighters:
      - {id: hornets, name: Hornet flight, at: [35, 15]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Sovereign, design: trader, at: [6, 16], course: 3, speed: 20}
      - {id: mastiff, name: Mastiff, design: picket, at: [21, 25], course: 3, speed: 6}
      - {id: terrier, name: Terrier, design: picket, at: [25, 7.5], course: 3, speed: 6}
      - {id: lurcher, name: Lurcher, design: picket, at: [18, 7], course: 3, speed: 6}
script:
  - turn: 1
    initiative: you
    second_moves: {hornets: [31, 23]}
    flights:
      alpha: {via: [[30, 20.8], [27.4, 22.1], [25.9, 22.1]], board: quarry}
    jobs: {hornets: {suppress: mastiff}}
