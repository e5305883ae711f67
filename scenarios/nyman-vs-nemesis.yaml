format: 1
name: Nyman against Nemesis
briefing: >
  Ismo Nyman walked into Jamestown Highport with a work order and left with a destroyer. She is the
  newest ship over Moultrie, so new that nobody has named her and her starboard battery is still in
  its crates. He means to make a pirate of her.


  M.S.S. Nemesis, of the Moultrie Volunteers, has found him first. She is an old convoy escort, all
  armour and point defence, and help is hours away. Dirk P. Jones has asked his engineer, Liz Chen,
  how much she can stand, and has decided not to wait.


  Nyman: your heavy beams and missiles all bear to port, and one beam needs a Jury Rig. Keep
  moving, with Nemesis on that side and 12" to 24" off. Fire both salvos together, to overheat
  her point defence.


  Moultrie: most of your guns reach only 12", so run him down, on his starboard side if you can.
  Momentum chooses which bank is hit, and Jones wins it more often than not. Thanks to Chen, two
  Jury Rigs are free.
aftermath:
  pirate: >
    Nyman had a name on her bows within the week, and every shipper out of Moultrie soon learned it.
    The inquiry found that Jones should have waited for help. Liz Chen's evidence, on what she thought
    of the inquiry, was struck from the record.
  volunteers: >
    Nemesis crept home on what Liz Chen could hold together, and all Moultrie turned out to count the
    holes. The yard sent the Volunteers a bill for one destroyer.
  draw: >
    Each captain reported that the other had run. Nyman is out there still, looking for a starboard
    battery, and Jones has asked Chen how soon Nemesis can sail.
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
        damaged: {overthrust: 1, beam-3: 2}
  - id: volunteers
    name: Moultrie
    officers: [jones, chen]
    objective: {destroy: stolen}
    ships:
      - {id: nemesis, name: M.S.S. Nemesis, design: convoy-destroyer, at: [71, 30], course: 9, speed: 8}
