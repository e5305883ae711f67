format: 1
name: Cutting out
briefing: >
  The freighter Patient Margaret is nine weeks out with a hold full of reactor cores, and two
  corvettes to see her home. The raider Light Fingers has been lying cold beside her road since
  Tuesday, and has just lit her drive. The cores are worth nothing as wreckage.


  Raider: cut across ahead of her, and coast for a turn to release your pinnaces. Through her
  approach zone her speed is added to theirs, so fly round it, or wait for her to pass and risk the
  corvettes' guns. Win the fight aboard, man her drives, and steer her off the table.


  Merchant: run her out by the right edge. Speed only helps a launch that comes from behind, so
  brake, or turn your bow to them, to spoil their run. Keep the corvettes close, where their point
  defence covers her, and shoot any launch that waits in the open.
aftermath:
  raiders: >
    The cores turned up in three ports under four names. The underwriters will want it in writing:
    who saw the raider first, and whose hand was on the helm at the end.
  merchants: >
    Patient Margaret docked a day early, with grapple marks on her paint. The owners deducted the
    fuel from the master's bonus.
  draw: >
    Nobody has the cores, and everybody has put in a claim for them.
turns: 14

sides:
  - id: raiders
    name: Raider
    objective: {capture: margaret}
    ships:
      - {id: fingers, name: Light Fingers, design: raider, at: [48, 6], course: 12, speed: 7}
  - id: merchants
    name: Merchant
    objective: {escape: margaret, edge: right}
    ships:
      - {id: margaret, name: Patient Margaret, design: freighter, at: [17, 36], course: 3, speed: 6}
      - {id: terrier, name: Terrier, design: corvette, at: [20, 33], course: 3, speed: 6}
      - {id: lurcher, name: Lurcher, design: corvette, at: [15, 32], course: 3, speed: 6}
