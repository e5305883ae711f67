format: 1
name: Cutting out
briefing: >
  The freighter Patient Margaret is nine weeks out with a hold full of reactor cores, and one
  corvette to see her home. The raider Light Fingers has been lying cold in her wake since
  Tuesday. The cores are worth nothing as wreckage.


  Raider: coast for a turn to release your pinnaces, and bring them in from astern, where her speed
  is taken from yours instead of added to it. Win the fight aboard, man her drives, and steer her
  off the table.


  Merchant: run her out by the right edge. Speed alone only helps a launch that comes from behind,
  so turn to make them cross your bows, and let the corvette hunt any launch left in the open.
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
      - {id: terrier, name: Terrier, design: corvette, at: [34, 34], course: 3, speed: 3}
