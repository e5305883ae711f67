format: 1
name: "Nyman against Nemesis: as it happened"
briefing: >
  The duel over Moultrie, put together from the log of M.S.S. Nemesis and played back die for die.


  Watch what momentum does: three times Jones picks out the pirate's heavy beam, and three times
  Nyman stops to mend it. See how Liz Chen spends her two free Jury Rigs, and where Nemesis leaves
  her mines.
aftermath: >
  Nyman spent his last three turns mending things instead of steering, and the finest ship that
  Jamestown ever built died without a name on her bows, having fired her great gun once. Nemesis had
  four hull boxes left and half a drive. She took nine days over a journey of six hours, and refused
  a tow.
damage: systems
turns: 20
seed: 1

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
        speed: 2
        damaged: {overthrust: 1, point_defence: 1}
  - id: volunteers
    name: Moultrie
    officers: [jones, chen]
    objective: {destroy: stolen}
    ships:
      - {id: nemesis, name: M.S.S. Nemesis, design: volunteer-destroyer, at: [66, 34], course: 9, speed: 3}

dice: [8, 10, 8, 10, 8, 7]
script:
  # Both ships open their throttles.
  - turn: 1
    orders: {stolen: "+4", nemesis: "+4"}
    jury_rig: {stolen: []}
    dice: [2, 1, 6, 1]

  # Nyman tries the range of his heavy beam.
  - turn: 2
    orders: {stolen: P1+4, nemesis: P1+3}
    fire: {stolen: {beam-1: nemesis}}
    jury_rig: {stolen: []}
    dice: [2, 1, 6, 1, 4]

  # One missile gets through. Jones has momentum, and takes the heavy beam; Nyman mends it.
  - turn: 3
    orders: {stolen: "+1", nemesis: "+1"}
    mines: {nemesis: 1}
    salvos: {stolen: {salvo_launcher-1: [41, 26.5]}}
    strike_defence: {nemesis: {stolen-salvo-1: {pds: 6, beams: 1}}}
    fire:
      nemesis: {beam-1: stolen, beam-2: stolen, beam-3: stolen}
      stolen: {beam-2: nemesis, beam-3: nemesis, beam-4: nemesis, beam-5: nemesis}
    banks: {nemesis: [beam-4], stolen: [beam-1, beam-1]}
    jury_rig: {stolen: [beam-1], nemesis: [thrust]}
    dice: [2, 1, 6, 5, 5, 4, 2, 6, 2, 2, 2, 3, 5, 3, 1, 2, 5, 7, 10, 4, 7, 5, 6, 1, 4, 2, 3, 1, 5, 7,
      2, 10, 5, 2, 2, 3, 6, 6, 3, 2, 2]

  # They pass stern to stern, where no gun bears. Nemesis leaves another mine.
  - turn: 4
    orders: {stolen: S1-3, nemesis: "-4"}
    mines: {nemesis: 1}
    jury_rig: {stolen: [], nemesis: []}
    dice: [2, 5]

  # Nyman turns onto a mine. Both drives are shot away, and Chen's Jury Rig brings one back.
  - turn: 5
    orders: {stolen: S2-2, nemesis: P2-2}
    fire: {nemesis: {beam-2: stolen, beam-4: stolen}, stolen: {beam-4: nemesis, beam-5: nemesis}}
    banks: {stolen: [beam-1, beam-1, salvo_launcher-1, beam-2, beam-2, beam-3], nemesis: [beam-4]}
    jury_rig: {stolen: [thrust], nemesis: [thrust, shields]}
    dice: [1, 4, 5, 3, 3, 6, 5, 1, 9, 9, 9, 2, 2, 6, 3, 4, 1, 1, 7, 5, 6, 8, 8, 5, 1, 6, 5, 10, 8, 5,
      10, 8, 8]

  # Both coast, to pay for their repairs. Nyman mends the heavy beam a second time.
  - turn: 6
    fire: {nemesis: {beam-2: stolen}, stolen: {beam-4: nemesis}}
    jury_rig: {stolen: [beam-1], nemesis: []}
    dice: [1, 4, 4, 1]

  # Jones takes it a third time, and Nemesis is disabled in return.
  - turn: 7
    orders: {nemesis: P2+2}
    fire:
      nemesis: {beam-1: stolen, beam-2: stolen}
      stolen: {beam-4: nemesis, beam-5: nemesis}
    banks: {stolen: [beam-1, beam-1], nemesis: [beam-1, beam-1, beam-2, beam-2]}
    jury_rig: {stolen: [beam-1], nemesis: [beam-1]}
    dice: [2, 6, 5, 1, 4, 2, 2, 4, 5, 6, 4, 5, 10, 2, 7, 6, 2, 3]

  # Nyman fires first at last, and the chaff stops it. Nemesis has two guns left.
  - turn: 8
    fire: {stolen: {beam-4: nemesis, beam-5: nemesis}, nemesis: {beam-1: stolen, beam-3: stolen}}
    jury_rig: {nemesis: []}
    dice: [6, 4, 4, 1, 1, 6, 6, 2, 6, 3, 5, 2]
