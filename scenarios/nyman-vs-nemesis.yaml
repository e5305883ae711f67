format: 1
name: Nyman against Nemesis
briefing: >
  Ismo Nyman walked into Jamestown Highport with a work order and left with a destroyer. She is the
  newest ship over Moultrie, so new that nobody has named her, and he means to make a pirate of her.


  M.S.S. Nemesis, of the Moultrie Volunteers, has found him first. She is older and lighter, and help
  is hours away. Dirk P. Jones has asked his engineer, Liz Chen, how much the old ship can stand, and
  has decided not to wait.


  Nyman: you have far more guns, but she never finished her trials, and some systems are already
  damaged. End it quickly.


  Moultrie: Jones wins you momentum more often than not, and momentum chooses which bank is hit.
  Pull his teeth, lead him over your mines, and keep Chen's Jury Rigs for when they matter.
aftermath: >
  As they tell it on Moultrie, the stolen ship died without ever having a name, and Nemesis crept
  home on what Liz Chen could hold together. The yard sent the Volunteers a bill for one destroyer.
  Jones had it framed.
damage: systems
turns: 20

designs:
  - id: jamestown-destroyer
    name: Jamestown-built destroyer
    mass: 49
    hull: 14
    thrust: 4
    screens: 1
    fire_controls: 2
    pds: 2
    magazine: 1
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: salvo_launcher, arcs: [FP, F, FS]}
  - id: volunteer-destroyer
    name: Volunteer destroyer
    mass: 46
    hull: 15
    thrust: 4
    armour: 3
    screens: 1
    fire_controls: 1
    pds: 3
    weapons:
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: salvo_rack, arcs: [FP, F, FS]}
      - {kind: minelayer, mines: 1}

sides:
  - id: pirate
    name: Ismo Nyman
    officers: [nyman]
    objective: {destroy: nemesis}
    ships:
      - id: stolen
        name: Hull 114
        design: jamestown-destroyer
        at: [14, 20]
        course: 3
        speed: 5
        damaged: {overthrust: 1, point_defence: 1}
  - id: volunteers
    name: Moultrie
    officers: [jones, chen]
    objective: {destroy: stolen}
    ships:
      - {id: nemesis, name: M.S.S. Nemesis, design: volunteer-destroyer, at: [58, 28], course: 9, speed: 5}
