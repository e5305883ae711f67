format: 1
name: Two birds
briefing: >-
  Take both Goliath and Wren. The score is the chance of having the pair.
aftermath: >-
  Launches that board one ship fight as one force. The strongest is needed against the big crew,
  though it starts nearer the small one.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: hauler, name: Merchant, mass: 400, hull: 80, thrust: 2, merchant: true}
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true}
launch_designs:
  - {id: barge, name: Barge, marines: 4}
  - {id: gig, name: Gig, marines: 2}
sides:
  - id: you
    name: Raider
    objective: {all: [{capture: quarry}, {capture: wren}]}
    launches:
      - {id: alpha, name: Alpha, design: barge, at: [18, 11]}
      - {id: bravo, name: Bravo, design: gig, at: [19, 21]}
      - {id: charlie, name: Charlie, design: gig, at: [17, 17]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Goliath, design: hauler, at: [13, 21], course: 3, speed: 13}
      - {id: wren, name: Wren, design: trader, at: [14, 11], course: 3, speed: 12}
script:
  - turn: 1
    initiative: you
    flights:
      alpha: {board: quarry}
      bravo: {board: wren}
      charlie: {board: quarry}
