# The menu's card for the lessons. They are in learning/lessons, and this is never played.
format: 1
name: Learn to play
briefing: >
  Six short lessons, with a coach: moving and arcs, the approach, escorts, missiles, Ship's Systems
  and vector movement. Each is a minute or two, and you need not have read the rules.


  Then twelve boarding puzzles, scored by the odds that you reach, so that dice do not decide.
table: {width: 48, height: 32}
sides:
  - id: you
    name: Raider
    objective: {capture: quarry}
    launches:
      - {id: pinnace, name: Pinnace, design: pinnace, at: [16, 19]}
    fighters:
      - {id: hornets, name: Hornet flight, at: [20, 12]}
  - id: enemy
    name: Merchant
    ships:
      - {id: quarry, name: Slow Promise, design: freighter, at: [26, 16], course: 3, speed: 6}
