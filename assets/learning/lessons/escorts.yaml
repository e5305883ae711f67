format: 1
name: Escorts and suppression
briefing: >-
  Blackthorn's point defence would cut your launch to pieces. Have the fighters suppress it, and
  board her.
aftermath: >-
  Each hit by a suppressing fighter cancels a hit by that ship's point defence. Escorts act before
  the defence fires, so send them with the wave, not after it.
table: {width: 48, height: 32}
seed: 1
designs:
  - {id: trader, name: Merchant, mass: 100, hull: 20, thrust: 2, merchant: true, pds: 4}
launch_designs:
  - {id: cutter, name: Cutter, marines: 3}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: alpha, name: Alpha, design: cutter, at: [18, 14]}
    fighters:
      - {id: hornets, name: Hornet flight, at: [12, 24]}
  - id: enemy
    name: Enemy
    ships:
      - {id: quarry, name: Blackthorn, design: trader, at: [18, 16], course: 3, speed: 8}
script:
  - turn: 1
    initiative: you
    moves: {hornets: [24, 20]}
    flights: {alpha: {board: quarry}}
    jobs: {hornets: {suppress: quarry}}
