format: 1
name: Lay her alongside
briefing: >-
  Take Argosy with your ship, as you have no launch. She will coast.
aftermath: >-
  A ship with her course and speed makes contact with no roll, from any side. Crew can cross with
  the marines, and here every hand is needed.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: corsair, name: Corsair, mass: 60, hull: 14, thrust: 6, marines: 2}
  - {id: trader, name: Merchant, mass: 250, hull: 50, thrust: 2, merchant: true}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    ships:
      - {id: raider, name: Apprentice, design: corsair, at: [19.3, 13.4], course: 1, speed: 5}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Argosy, design: trader, at: [18, 16], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    orders: {raider: S2+3}
    board: {raider: {target: quarry, marines: 2, crew: 3}}
