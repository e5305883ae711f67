format: 1
name: The Sable convoy
briefing: >
  Sable Station has air for twelve more days. The new scrubbers are aboard the freighter Long
  Promise, and the blockade knows it: two destroyers are closing from ahead, one of them full of
  missiles, with a torpedo destroyer coming up behind.


  Blockade: salvos are placed before ships move, and go for the nearest hull within six inches.
  Guess where the freighter will be, and destroy her. She is built like a quarry, and you may get
  only one pass.


  Convoy: put an escort nearer to each salvo than the freighter is, keep her under the picket's
  guns, and sow mines in your wake for whoever follows. The Honest Broker is less of a merchant than
  she looks. Bring the freighter out by the right edge.
aftermath:
  blockade: >
    On Sable they watched the flashes from the dock gallery, and counted the drives that were still
    burning afterwards. Then they sent to ask for terms.
  convoy: >
    The scrubbers were running by the second watch. People who had not slept for a week complained
    about the noise.
  draw: >
    Neither squadron was in a state to go on. A hospital ship took spare scrubbers through,
    and nobody saw her do it.
table: {width: 84, height: 48}
turns: 14

designs:
  - id: bulk-freighter
    name: Aurochs-class bulk freighter
    mass: 120
    hull: 30
    thrust: 2
    ftl: true
    merchant: true
    pds: 2
    cargo: 54

sides:
  - id: blockade
    name: Blockade
    objective: {destroy: promise}
    ships:
      - {id: embargo, name: Embargo, design: missile-destroyer, at: [80, 44], course: 8, speed: 4}
      - {id: bailiff, name: Bailiff, design: destroyer, at: [80, 4], course: 10, speed: 6}
      - {id: distraint, name: Distraint, design: torpedo-destroyer, at: [2, 46], course: 4, speed: 4}
  - id: convoy
    name: Convoy
    objective: {escape: promise, edge: right}
    ships:
      - {id: promise, name: Long Promise, design: bulk-freighter, at: [20, 20], course: 3, speed: 4}
      - {id: broker, name: Honest Broker, design: q-ship, at: [25, 17], course: 3, speed: 4}
      - {id: vigil, name: Vigil, design: picket, at: [24, 23], course: 3, speed: 4}
      - {id: burr, name: Burr, design: minelayer, at: [15, 24], course: 3, speed: 4}
