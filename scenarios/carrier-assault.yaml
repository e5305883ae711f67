format: 1
name: Carrier assault
briefing: >
  The governor of Hale's Reach is leaving aboard the cruiser Prerogative, and the treasury is
  leaving with him. She has only just cast off. The Assembly wants both back, and has sent the
  assault carrier Open Door across her bows to insist.


  Assembly: you start ahead of her, so go round her approach zone or let her pass. A launch alone
  will not live through that much point defence. Send the fighters and the gunboat in with the wave,
  to tie up the interceptors and suppress the guns, or kill the picket first. Take the cruiser, then
  steer her off the table or hold her to the end.


  Governor: keep the picket within six inches, and your four interceptors between you and the
  carrier. Point defence that fires at launches has nothing left for the fighters, so choose. Get the
  cruiser out by the right edge, and do not stay to fight: their battleship arrives on turn 6.
aftermath:
  assembly: >
    The governor was found in the strongroom, sitting on it. When the treasury was next counted, it
    came to a good deal less than anyone had been fighting for.
  governor: >
    The governor now administers Hale's Reach from a hotel, eleven light years off. The Assembly has
    written to ask for a receipt.
  draw: >
    Each side says that the other has the treasury, and neither has paid its crews.
table: {width: 96, height: 48}
turns: 14

sides:
  - id: assembly
    name: Assembly
    objective: {capture: prerogative}
    ships:
      - {id: door, name: Open Door, design: assault-carrier, at: [36, 28], course: 11, speed: 3}
      - {id: quorum, name: Quorum, design: destroyer, at: [30, 32], course: 10, speed: 6}
      - {id: ballot, name: Ballot, design: frigate, at: [28, 27], course: 10, speed: 6}
      - {id: mandate, name: Mandate, design: battleship, at: [4, 14], course: 1, speed: 5, arrives: 6}
  - id: governor
    name: Governor
    objective: {escape: prerogative, edge: right}
    ships:
      - {id: prerogative, name: Prerogative, design: heavy-cruiser, at: [9, 38], course: 3, speed: 0}
      - {id: usher, name: Usher, design: picket, at: [11, 34], course: 3, speed: 0}
    fighters:
      - {id: household, name: Household Flight, type: interceptor, at: [14, 40], fighters: 4}
