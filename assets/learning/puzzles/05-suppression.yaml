format: 1
name: Heads down
briefing: >-
  Take Linnet. Your fighters have one more move, and one job.
aftermath: >-
  Suppression only cancels the hits of the ship that is suppressed. The escort has the guns, so it
  is the escort that the fighters must reach.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true, pds: 1}
  - {id: picket, name: Picket, mass: 20, hull: 6, thrust: 2, pds: 4}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [18, 18]}
    fighters:
      - {id: hornets, name: Hornet flight, at: [23, 21]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Linnet, design: trader, at: [18, 16], course: 3, speed: 8}
      - {id: picket, name: Mastiff, design: picket, at: [19, 12], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    second_moves: {hornets: [23, 13]}
    flights:
      alpha: {board: quarry}
    jobs: {hornets: {suppress: picket}}
