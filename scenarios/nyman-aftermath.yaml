format: 1
name: "Nyman against Nemesis: as it happened"
briefing: >
  The duel over Moultrie, put together from the log of M.S.S. Nemesis and played back die for die.


  Watch what momentum does in turn 4, when Jones takes the pirate's heavy beam, his missiles and his
  drive in one broadside; how Liz Chen spends her two free Jury Rigs; and where Nemesis leaves her
  mines.
aftermath: >
  Nyman spent his last three turns mending things instead of steering, and the finest ship that
  Jamestown ever built coasted into a minefield without a name on her bows. Nemesis had two hull
  boxes left, and no gun that would fire. She took nine days over a journey of six hours, and
  refused a tow.
damage: systems
turns: 20
seed: 1

designs:
  - id: jamestown-destroyer
    name: Jamestown-built destroyer
    mass: 49
    hull: 14
    thrust: 4
    fire_controls: 2
    pds: 2
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: salvo_launcher, arcs: [FP, F, FS]}
    screens: 1
    magazine: 1
  - id: volunteer-destroyer
    name: Volunteer destroyer
    mass: 46
    hull: 15
    thrust: 4
    armour: 3
    fire_controls: 1
    pds: 3
    weapons:
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}
      - {kind: salvo_rack, arcs: [FP, F, FS]}
      - {kind: minelayer, mines: 1}
    screens: 1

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
      - id: nemesis
        name: M.S.S. Nemesis
        design: volunteer-destroyer
        at: [58, 28]
        course: 9
        speed: 5

dice: [10, 3, 2, 10, 9, 1, 2]
script:
  # Nyman tries the range, and gets his point defence working.
  - turn: 1
    fire: {stolen: {beam-1: nemesis}}
    jury_rig: {stolen: [point_defence]}
    dice: [1, 4, 4]

  # The two ships close.
  - turn: 2
    fire: {stolen: {beam-1: nemesis}}
    jury_rig: {stolen: []}
    dice: [5, 6, 1]

  # His first salvo is shot down. Nemesis spends her own free Jury Rig.
  - turn: 3
    orders: {stolen: P1, nemesis: "-2"}
    salvos: {stolen: {salvo_launcher-1: [43, 28]}}
    strike_defence: {nemesis: {stolen-salvo-1: {pds: 3, beams: 1}}}
    fire:
      nemesis: {beam-1: stolen, beam-2: stolen}
      stolen: {beam-1: nemesis, beam-2: nemesis, beam-3: nemesis, beam-4: nemesis}
    banks: {nemesis: [beam-3]}
    jury_rig: {stolen: [], nemesis: [beam-3]}
    dice: [3, 6, 1, 4, 5, 5, 3, 4, 1, 6, 1, 2, 3, 5, 4, 10, 3]

  # Jones has momentum, and picks the banks that matter. Nemesis begins to lay mines.
  - turn: 4
    orders: {stolen: "-1", nemesis: P1-1}
    mines: {nemesis: 1}
    fire:
      nemesis: {beam-1: stolen, beam-2: stolen, beam-3: stolen}
      stolen: {beam-2: nemesis, beam-3: nemesis, beam-4: nemesis, beam-5: nemesis}
    banks: {stolen: [beam-1, beam-1, salvo_launcher-1, beam-2]}
    jury_rig: {stolen: [beam-1]}
    dice: [3, 6, 6, 2, 2, 6, 6, 2, 3, 1, 3, 7, 1, 2, 8, 8, 6, 9, 3, 2, 1, 1, 1, 4]

  # A salvo disables the pirate. Chen's Jury Rig brings back the point defence.
  - turn: 5
    mines: {nemesis: 1}
    salvos: {nemesis: {salvo_rack-1: [36, 25]}}
    strike_defence: {stolen: {nemesis-salvo-1: {pds: 1, beams: 1}}}
    fire:
      nemesis: {beam-1: stolen, beam-2: stolen, beam-3: stolen}
      stolen: {beam-3: nemesis, beam-4: nemesis}
    banks: {stolen: [beam-1, beam-1, beam-2, beam-3], nemesis: [beam-3, beam-3, beam-1, beam-1]}
    jury_rig: {stolen: [beam-1], nemesis: [point_defence]}
    dice: [2, 3, 5, 5, 4, 1, 3, 2, 9, 9, 8, 1, 6, 9, 9, 6, 3, 3, 1, 4, 1, 1, 7, 4, 6, 1, 4, 9, 2, 9, 6, 4, 2]

  # Nyman wins the initiative at last, and very nearly the battle.
  - turn: 6
    orders: {nemesis: P1}
    mines: {nemesis: 1}
    fire: {stolen: {beam-4: nemesis, beam-5: nemesis}}
    banks: {nemesis: [salvo_rack-1, minelayer-1, minelayer-1]}
    jury_rig: {nemesis: [], stolen: [thrust]}
    dice: [6, 2, 6, 5, 6, 6, 5, 5, 3, 3, 1, 9, 6, 5, 8, 1, 5, 6, 10, 8, 10, 2, 4, 7, 1, 2]

  # Still coasting to pay for his repairs, he runs onto the mines.
  - turn: 7
    orders: {nemesis: S1+1}
    banks: {stolen: [beam-1]}
    jury_rig: {nemesis: []}
    dice: [1, 5, 4, 3, 2, 1, 10, 4, 6, 5, 1, 1, 6, 3]
