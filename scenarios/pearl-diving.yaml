format: 1
name: Pearl diving
briefing: >
  Nobody has ever seen the inside of a Nacre ship. The cruiser Inner Chamber met something in the deep
  that cracked her drive, and she is creeping home through League space with one corvette for company.
  The Admiralty would like a look. It has hired a raider, and lent it a destroyer and a clerk to
  write things down.


  League: board her, and hold her or steer her off the table. Each of her three pulsers is a PDS
  too, so send both pinnaces together, before she mends her drive. Keep your ships apart, and your
  pinnaces out from under her plasma bolts. If you shoot her to pieces, you lose.


  Nacre: bring her out by the right edge. Every pulser that meets a pinnace is one that does not fire
  at a ship. The shroud blunts their beams, but a shrouded ship has no point defence, so think before
  you raise it. Mend the drive, and put your bolts on the raider before her pinnaces fly.
aftermath:
  league: >
    The inside was more of the outside. The clerk's report runs to four hundred pages, and the
    marines say that it hums at night.
  nacre: >
    Inner Chamber reached the warm shallows and closed up for a decade. The Concord sent the
    Admiralty a pinnace, coated in pearl.
  draw: >
    The Admiralty has some fragments in a drawer. They are slightly larger every year.
turns: 12

sides:
  - id: league
    name: Outer League
    objective: {capture: chamber}
    ships:
      - {id: oyster, name: Oyster Knife, design: raider, at: [50, 6], course: 12, speed: 6}
      - {id: inquiry, name: Inquiry, design: destroyer, at: [58, 8], course: 11, speed: 6}
  - id: nacre
    name: Nacre Concord
    objective: {escape: chamber, edge: right}
    ships:
      - {id: chamber, name: Inner Chamber, design: nacre-murex, at: [8, 34], course: 3, speed: 3,
         armour_lost: 3, damaged: {drive: 1}}
      - {id: light, name: Soft Light, design: nacre-limpet, at: [11, 30], course: 3, speed: 3}
