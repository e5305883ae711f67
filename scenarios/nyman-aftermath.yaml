format: 1
name: "Nyman against Nemesis: as it happened"
briefing: >
  The duel over Moultrie, put together from the log of M.S.S. Nemesis and played back die for die.


  Watch what momentum does: Jones lets his own hits fall on his smallest guns, and picks out the
  pirate's heavy beams, which Nyman keeps stopping to mend. See how overheats let a salvo through,
  and what happens once the pirate's chaff is gone.
aftermath: >
  Nyman spent his last five turns mending things instead of steering, and the finest ship that
  Jamestown ever built died without a name on her bows. Nemesis had lost half her hull and half her
  guns. She took nine days over a journey of six hours, and refused a tow.
seed: 1
damage: systems
table: {width: 84, height: 60}
turns: 30

sides:
  - id: pirate
    name: Ismo Nyman
    officers: [nyman]
    objective: {destroy: nemesis}
    ships:
      - id: stolen
        name: Hull 114
        design: jamestown-fleet-destroyer
        at: [46, 42]
        course: 8
        speed: 8
        damaged: {overthrust: 1}
  - id: volunteers
    name: Moultrie
    officers: [jones, chen]
    objective: {destroy: stolen}
    ships:
      - {id: nemesis, name: M.S.S. Nemesis, design: convoy-destroyer, at: [71, 30], course: 9, speed: 8}

dice: [5, 8, 5, 5, 5, 10, 6]
script:
  # Nyman turns his port battery on her. Both salvos are shot down, and her PDS run hot.
  - turn: 1
    orders: {stolen: P3-2, nemesis: '+1'}
    salvos: {stolen: {salvo_launcher-1: [63, 30], salvo_launcher-2: [63, 30]}}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-1, pds: 7, beams: 4}
      - {unit: nemesis, target: stolen-salvo-2, pds: 7, beams: 4}
    fire: {stolen: nemesis, nemesis: stolen}
    jury_rig: {stolen: []}
    dice: [6, 3, 5, 3, 3, 4, 3, 6, 5, 4, 2, 4, 5, 4, 2, 5, 1, 2, 6, 3, 4, 1, 5, 6, 4, 1, 1, 3, 4, 6, 1,
      6, 5, 2, 3, 5, 2, 1, 4, 2, 2, 3, 1, 6, 4, 3, 2]

  # Jones closes, and takes a full broadside. Chen spends both free Jury Rigs, and the next order.
  - turn: 2
    orders: {stolen: S2, nemesis: P1-1}
    salvos: {stolen: {salvo_launcher-1: [53, 30], salvo_launcher-2: [53, 30]}}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-3, pds: 7}
      - {unit: nemesis, target: stolen-salvo-4, pds: 7}
    fire: {nemesis: stolen, stolen: nemesis}
    banks: {nemesis: [minelayer-1, minelayer-1, beam-5, beam-5, beam-6, beam-6, beam-7, beam-7]}
    jury_rig: {stolen: [], nemesis: [shields, point_defence, beam-5]}
    dice: [2, 6, 4, 5, 2, 3, 6, 2, 3, 2, 5, 4, 3, 5, 2, 6, 2, 3, 3, 2, 5, 6, 5, 3, 2, 4, 1, 3, 3, 5, 4,
      1, 2, 4, 1, 4, 5, 3, 5, 1, 5, 5, 6, 1, 6, 2, 6, 6, 2, 6, 2, 4, 1, 2, 6, 4, 5, 6, 3, 1, 3, 5, 10,
      1, 3, 6, 10, 3, 5, 6, 9, 7, 3]

  # Nyman brakes. Jones has momentum and goes for the heavy beams; Nyman mends one for free.
  - turn: 3
    orders: {stolen: '-5'}
    salvos:
      stolen: {salvo_launcher-1: [47.6, 24], salvo_launcher-2: [47.6, 24]}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-5, pds: 7}
      - {unit: nemesis, target: stolen-salvo-6, pds: 7}
    fire: {nemesis: stolen, stolen: nemesis}
    banks: {stolen: [beam-3, beam-3], nemesis: [beam-5]}
    jury_rig: {stolen: [beam-3], nemesis: [thrust]}
    dice: [5, 4, 1, 3, 1, 5, 1, 4, 3, 6, 4, 1, 4, 2, 4, 3, 3, 1, 6, 3, 5, 2, 2, 2, 4, 6, 6, 2, 1, 2, 5,
      2, 1, 2, 1, 1, 5, 2, 2, 4, 6, 3, 5, 3, 4, 4, 6, 3, 2, 5, 4, 8]

  # Nemesis stays close, and the pirate's armour is nearly gone. Both captains pay for repairs.
  - turn: 4
    orders: {stolen: S1+5}
    salvos:
      stolen: {salvo_launcher-1: [40.7, 20], salvo_launcher-2: [40.7, 20]}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-7, pds: 7}
      - {unit: nemesis, target: stolen-salvo-8, pds: 7}
    fire: {nemesis: stolen, stolen: nemesis}
    banks: {stolen: [beam-3, beam-3, beam-4, beam-4]}
    jury_rig: {stolen: [beam-3], nemesis: [beam-6]}
    dice: [3, 4, 4, 2, 1, 4, 3, 6, 2, 4, 2, 6, 3, 4, 6, 1, 6, 6, 3, 6, 5, 1, 6, 1, 6, 6, 2, 2, 4, 3, 6,
      3, 1, 2, 5, 5, 1, 1, 3, 5, 3, 3, 5, 2, 4, 2, 6, 2, 5, 2, 6, 4, 3, 2]

  # Four PDS overheat on the first salvo, and the second gets through.
  - turn: 5
    salvos:
      stolen: {salvo_launcher-1: [33.8, 16], salvo_launcher-2: [33.8, 16]}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-9, pds: 7}
      - {unit: nemesis, target: stolen-salvo-10, pds: 7}
    fire: {nemesis: stolen, stolen: nemesis}
    banks:
      nemesis: [beam-5, beam-6, beam-6, beam-8, beam-8]
      stolen: [salvo_launcher-2, beam-3, beam-3, beam-1, beam-1, beam-2, beam-2, beam-5]
    jury_rig: {stolen: [salvo_launcher-2], nemesis: [point_defence]}
    dice: [5, 5, 5, 1, 3, 6, 3, 1, 1, 1, 5, 4, 3, 3, 4, 6, 5, 3, 7, 8, 1, 9, 4, 10, 5, 2, 9, 5, 5, 5,
      4, 2, 6, 3, 6, 3, 1, 6, 5, 5, 1, 6, 3, 4, 4, 7, 8, 10, 10, 1, 9, 9, 6, 2, 4, 9, 2, 5]

  # The pirate has no chaff left, and is disabled. His last salvo strikes home.
  - turn: 6
    salvos: {stolen: {salvo_launcher-2: [26.8, 12]}}
    strike_defence:
      - {unit: nemesis, target: stolen-salvo-11, pds: 7}
    fire: {nemesis: stolen}
    banks: {nemesis: [beam-9, beam-9, beam-10], stolen: [beam-6, beam-6]}
    jury_rig: {stolen: [beam-4], nemesis: [thrust]}
    dice: [4, 5, 3, 2, 5, 3, 2, 1, 3, 4, 1, 3, 6, 5, 7, 8, 7, 7, 10, 8, 6, 1, 10, 4, 4, 2, 6, 5, 1, 1,
      6, 6, 6, 2, 3, 4, 10, 9, 9, 3, 7, 7, 4, 5, 4, 1, 3, 9, 2, 8, 10, 5, 2, 10, 6, 1, 6, 5]

  # Hull 114 has no shot to answer with. Nyman mends a heavy beam again.
  - turn: 7
    fire: {nemesis: stolen}
    jury_rig: {stolen: [beam-3], nemesis: [shields]}
    dice: [4, 5, 4, 5, 5, 6, 2, 6, 6, 3, 3, 4, 5, 5, 10, 7, 7, 7, 8, 8, 5, 4, 10, 3, 5, 4, 7, 8, 10, 2,
      7, 8, 2, 7, 2, 9, 5, 3]

  # It fires, and Nemesis is disabled too.
  - turn: 8
    fire: {stolen: nemesis}
    banks: {nemesis: [beam-10, beam-11]}
    jury_rig: {stolen: [thrust], nemesis: []}
    dice: [1, 5, 6, 6, 2, 4, 4, 10, 2, 6, 9]

  # Jones comes round, and ends it.
  - turn: 9
    orders: {nemesis: S4-2}
    fire: {nemesis: stolen}
    jury_rig: {nemesis: [shields]}
    dice: [2, 4, 2, 3, 6, 5, 5, 3, 4, 5, 3, 2, 5]
