format: 1
name: Nyman against Nemesis
briefing: >
  Ismo Nyman walked into Jamestown Highport with a work order and left with a destroyer. She is the
  newest ship over Moultrie, so new that nobody has named her, and he means to make a pirate of her.


  M.S.S. Nemesis, of the Moultrie Volunteers, has found him first, lying stopped with the manuals
  open. She is an old convoy escort, all armour and point defence, and help is hours away. Dirk P.
  Jones has asked his engineer, Liz Chen, how much she can stand, and has decided not to wait.


  Nyman: you have every gun that Jones has, and a heavy beam and missiles besides, but your ship
  never finished her trials and has no armour. Keep him in front of you, and at arm's length.


  Moultrie: Jones wins you momentum more often than not, and momentum chooses which bank is hit.
  Get close, pull his teeth, lead him over your mines, and keep Chen's Jury Rigs for when they matter.
aftermath: >
  Whatever the logs say, on Moultrie they tell it with Nemesis creeping home on what Liz Chen could
  hold together. The yard sent the Volunteers a bill for one destroyer.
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
    mass: 49
    hull: 12
    thrust: 4
    armour: 7
    screens: 1
    fire_controls: 1
    pds: 6
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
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
        at: [6, 14]
        course: 3
        speed: 0
        damaged: {overthrust: 1, point_defence: 1}
  - id: volunteers
    name: Moultrie
    officers: [jones, chen]
    objective: {destroy: stolen}
    ships:
      - {id: nemesis, name: M.S.S. Nemesis, design: volunteer-destroyer, at: [66, 34], course: 9, speed: 3}
