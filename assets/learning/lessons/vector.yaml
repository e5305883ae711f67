format: 1
name: Vector movement
briefing: >-
  Here ships keep their momentum. Swing your bow onto Argosy as you drift, burn across to her,
  and then burn back to match her course.
aftermath: >-
  Your bow and your course are separate, and a burn lasts until you undo it. To match course, end
  on her two turns running. In a battle, J works those orders out for you.
movement: vector
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: corsair, name: Corsair, mass: 60, hull: 14, thrust: 6, marines: 6}
  - {id: trader, name: Merchant, mass: 60, hull: 10, thrust: 2, merchant: true}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    ships:
      - {id: raider, name: Apprentice, design: corsair, at: [8, 12], course: 3, speed: 8}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Argosy, design: trader, at: [8, 17], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    orders: {raider: TP3}
  - turn: 2
    initiative: you
    orders: {raider: MD5}
  - turn: 3
    initiative: you
    orders: {raider: "TS6, MD5"}
    board: {raider: quarry}
