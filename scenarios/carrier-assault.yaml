format: 1
name: Carrier assault
briefing: >
  The governor of Hale's Reach is leaving aboard the cruiser Prerogative, and the treasury is
  leaving with him. The Assembly wants both back, and has sent the assault carrier Open Door to
  insist.


  Assembly: a launch alone will not live through that much point defence. Send the fighters and the
  gunboat in with the wave, to tie up the interceptors and suppress the guns, or spend a turn
  killing the picket first. Take the cruiser, then steer her off the table or hold her to the end.


  Governor: keep the picket within six inches and the interceptors between you and the carrier.
  Point defence that fires at launches has nothing left for the fighters, so choose. Get the cruiser
  out by the right edge.
aftermath: >
  When the treasury was next counted, it came to a good deal less than anyone had been fighting
  for. Each side blames the other.
table: {width: 96, height: 48}
turns: 14

sides:
  - id: assembly
    name: Assembly
    objective: {capture: prerogative}
    ships:
      - {id: door, name: Open Door, design: assault-carrier, at: [30, 9], course: 2, speed: 5}
      - {id: quorum, name: Quorum, design: destroyer, at: [37, 11], course: 2, speed: 5}
      - {id: ballot, name: Ballot, design: frigate, at: [25, 13], course: 2, speed: 5}
  - id: governor
    name: Governor
    objective: {escape: prerogative, edge: right}
    ships:
      - {id: prerogative, name: Prerogative, design: heavy-cruiser, at: [9, 38], course: 3, speed: 3}
      - {id: usher, name: Usher, design: picket, at: [11, 34], course: 3, speed: 3}
    fighters:
      - {id: household, name: Household Flight, type: interceptor, at: [14, 40]}
