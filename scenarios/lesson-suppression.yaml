format: 1
name: "Example 3: suppression at work"
briefing: >
  A skiff has no armour, so each hit from the armed merchant's three PDS would cost it a marine
  box, and three would be the end of it (B7).


  Watch the fighters go in first. Their job is to suppress: each hit that they score cancels one
  hit by that ship's PDS in this engagement (E5). The PDS roll three hits, the fighters cancel them
  all, and the skiff arrives whole.
aftermath: Escorts do their work before the defence fires. Send them with the wave, not after it.
table: {width: 48, height: 30}
turns: 6
seed: 1

sides:
  - id: raiders
    name: Raider
    objective: {capture: thorn}
    ships:
      - {id: fingers, name: Light Fingers, design: tender, at: [8, 10], course: 3, speed: 6}
    launches:
      - {id: skiff, name: Skiff, design: skiff, at: [19, 14]}
    fighters:
      - {id: hornets, name: Hornet flight, at: [14, 20]}
  - id: merchants
    name: Merchant
    ships:
      - {id: thorn, name: Blackthorn, design: armed-trader, at: [21, 16], course: 3, speed: 6}

designs:
  - {id: tender, name: Tender, mass: 20, hull: 4, thrust: 4}
  - {id: armed-trader, name: Armed merchant, mass: 90, hull: 10, thrust: 2, pds: 3, merchant: true}

script:
  - turn: 1
    initiative: raiders
    moves: {hornets: [25, 20]}
    flights:
      skiff: {board: thorn}
    jobs: {hornets: {suppress: thorn}}
    defence: {thorn: skiff}
    # The fighters, the PDS, the grapple, and then the boarders and the defenders in each round.
    dice: [5, 2, 4, 1, 4, 3, 4, 5, 5, 4, 5, 1, 4, 2, 3, 3, 1, 4]
