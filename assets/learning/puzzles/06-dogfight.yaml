format: 1
name: Clear the sky
briefing: >-
  Take Halcyon, who has fighters overhead. Yours have one more move, and one job.
aftermath: >-
  Dogfights come first, and fighters that are shot down never fire on the launch. Thinning them is
  worth more than suppressing one gun.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true, pds: 1}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [17, 14]}
    fighters:
      - {id: hornets, name: Hornet flight, type: interceptor, at: [24, 10.5]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Halcyon, design: trader, at: [17, 16], course: 3, speed: 9}
    fighters:
      - {id: kites, name: Kite flight, at: [25, 20], fighters: 5}
script:
  - turn: 1
    initiative: you
    second_moves: {hornets: [21, 18]}
    flights:
      alpha: {board: quarry}
    jobs: {hornets: {dogfight: kites}}
