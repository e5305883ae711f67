format: 1
name: Cutting out
briefing: >
  The freighter Patient Margaret is nine weeks out with a hold full of reactor cores, and two
  corvettes to see her home. The raider Light Fingers has been lying cold in her wake since
  Tuesday. The cores are worth nothing as wreckage.


  Raider: coast for a turn to release your pinnaces, and bring them in from astern, where her speed
  is taken from yours instead of added to it. Win the fight aboard, man her drives, and steer her
  off the table.


  Merchant: run her out by the right edge. Speed alone only helps a launch that comes from behind,
  so brake or turn to spoil their run. Keep the corvettes close, where their point defence covers
  her, and shoot any launch that waits in the open.
aftermath: >
  The underwriters will want it in writing: who saw the raider first, how near the launches came,
  and whose hand was on the helm at the end.
turns: 14

sides:
  - id: raiders
    name: Raider
    objective: {capture: margaret}
    ships:
      - {id: fingers, name: Light Fingers, design: raider, at: [4, 14], course: 3, speed: 6}
  - id: merchants
    name: Merchant
    objective: {escape: margaret, edge: right}
    ships:
      - {id: margaret, name: Patient Margaret, design: freighter, at: [24, 26], course: 3, speed: 3}
      - {id: terrier, name: Terrier, design: corvette, at: [27, 29], course: 3, speed: 3}
      - {id: lurcher, name: Lurcher, design: corvette, at: [22, 30], course: 3, speed: 3}
