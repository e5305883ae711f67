format: 1
name: The long way round
briefing: >-
  Take Marigold. Mind the amber zone ahead of her.
aftermath: >-
  Touch the zone ahead of her and the two speeds are added. Slip past its corner, and hers is
  taken from yours.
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
      - {id: alpha, name: Alpha, design: cutter, at: [29, 23]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Marigold, design: trader, at: [16, 16], course: 3, speed: 10}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {via: [[25.6, 22.4]], board: quarry}
