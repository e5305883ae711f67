format: 1
name: The approach
briefing: >-
  Release your launch, and board Slow Promise without touching the amber zone ahead of her.
aftermath: >-
  From aft her speed is taken from yours; through the zone it is added. A launch must roll more
  than that difference to grapple, so come from aft, by a short path.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: tender, name: Tender, mass: 30, hull: 8, thrust: 4, bays: [{carries: cutter}]}
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
launch_designs:
  - {id: cutter, name: Cutter, marines: 5}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    ships:
      - {id: raider, name: Apprentice, design: tender, at: [24, 24], course: 3, speed: 6}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Slow Promise, design: trader, at: [15, 16], course: 3, speed: 11}
script:
  - turn: 1
    initiative: you
    release: {raider: [raider-launch-1]}
    flights:
      raider-launch-1: {via: [[25.5, 22.6]], board: quarry}
