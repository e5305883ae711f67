format: 1
name: Draw their fire
briefing: >-
  Take Porcupine. Bravo is too far off to grapple, but is not useless.
aftermath: >-
  The defence shares its guns among all who come to board. A launch with no hope of contact still
  takes shots that would have hit the other.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true, pds: 6}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
  - {id: barge, name: Barge, marines: 8}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [21, 18]}
      - {id: bravo, name: Bravo, design: barge, at: [40, 24]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Porcupine, design: trader, at: [21, 16], course: 3, speed: 5}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {board: quarry}
      bravo: {board: quarry}
