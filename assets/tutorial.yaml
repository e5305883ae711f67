# The tutorial's battle. game/ui/tutorial/lessons.py knows these ids.
format: 1
name: Your first prize
briefing: >
  The freighter Slow Promise is ambling home with a worn-out picket for company. Catch her, board
  her, and steer her off the table.


  A coach tells you what to do at each step, from your first order to your first prize. It takes
  about five minutes, and you need not have read the rules.
aftermath: >
  That is the whole game in small: orders, fire, a boarding and a prize. For a quarry that fights
  back, try Cutting out against the computer.
table: {width: 44, height: 30}
turns: 20
seed: 1
designs:
  - id: school-raider
    name: Raider
    mass: 60
    hull: 16
    armour: 3
    thrust: 4
    fire_controls: 1
    pds: 1
    bays: [{carries: assault-launch}, {carries: assault-launch}]
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
  - {id: school-freighter, name: Freighter, mass: 100, hull: 14, thrust: 4, merchant: true, pds: 1, cargo: 60}
  - id: school-picket
    name: Picket
    mass: 24
    hull: 14
    thrust: 2
    fire_controls: 1
    weapons: [{kind: beam, class: 1}]
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    ships:
      - {id: raider, name: Apprentice, design: school-raider, at: [5, 12], course: 3, speed: 6}
  - id: merchants
    name: Merchant
    ships:
      - {id: quarry, name: Slow Promise, design: school-freighter, at: [23, 18], course: 3, speed: 3}
      - {id: picket, name: Old Nail, design: school-picket, at: [20, 9], course: 3, speed: 1}
