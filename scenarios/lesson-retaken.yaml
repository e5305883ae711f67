format: 1
name: "Example 4: a prize retaken"
briefing: >
  Taking a ship is half the work. Whoever survives the fight is all the crew that the prize has,
  and all that defends it (B10).


  The raider's skiff wins the freighter, but only one marine box is left standing: enough to man
  one station. The frigate Constable then matches course and speed alongside, so that contact is
  automatic (B6), and sends her own marines across (B11).
aftermath: Reinforce a prize, or keep the enemy's marines away from it.
table: {width: 48, height: 30}
turns: 6
seed: 1

sides:
  - id: raiders
    name: Raider
    ships:
      - {id: fingers, name: Light Fingers, design: tender, at: [8, 9], course: 3, speed: 5}
    launches:
      - {id: skiff, name: Skiff, design: skiff, at: [17, 14]}
  - id: merchants
    name: Merchant
    ships:
      - {id: mule, name: Patient Mule, design: freighter, at: [18, 16], course: 3, speed: 4}
      - {id: constable, name: Constable, design: marine-frigate, at: [19, 21.8], course: 4, speed: 4}

designs:
  - {id: tender, name: Tender, mass: 20, hull: 4, thrust: 4}

script:
  - turn: 1
    initiative: raiders
    flights:
      skiff: {board: mule}
    defence: {mule: skiff, constable: {}}
    stations: {mule: [drives]}
    dice: [2, 3, 4, 4, 1, 2, 3, 5, 1, 4, 5, 4, 2, 1, 3, 5, 5, 1, 2]
  - turn: 2
    initiative: merchants
  - turn: 3
    initiative: merchants
    orders: {constable: P1}
    board: {constable: {target: mule, marines: 4}}
    dice: [1, 5, 2, 3, 3, 1, 2, 2, 4, 1, 3, 4, 2, 1, 5, 3, 2, 1]
