format: 1
name: In the Anvil's shadow
briefing: >
  The pay ship Fair Dealing takes the same short cut every quarter, close under the rock that the
  pilots call the Anvil. Her picket has never let a launch get near her in open space. The raider
  Cold Comfort does not mean to try it in open space.


  Raider: nothing can fire through a rock, not even point defence. Release your pinnaces behind the
  Anvil, and bring them round it at the last moment, on the side away from the picket. Take her, and
  hold her or steer her off the table.


  Pay ship: run her out by the right edge. The short way leads past the Anvil, and the long way
  gives them time. Send the courier to look behind the rock, or keep her close for one more gun.
aftermath:
  raiders: >
    The garrison was paid late, in notes of hand. The pilots have a new name for the rock, and the
    Admiralty has asked them to stop using it.
  paymasters: >
    The garrison was paid on the day, and never heard that there had been any doubt. Next quarter
    Fair Dealing took the same short cut.
  draw: >
    A quarter's pay is in orbit round the Anvil, in small coin. Prospectors speak well of the place.
turns: 12

terrain:
  - {name: The Anvil, kind: asteroid, at: [40, 24], radius: 5}
  - {name: The Hammer, kind: asteroid, at: [54, 22], radius: 3}
  - {kind: asteroid, at: [27, 21], radius: 2}
  - {kind: asteroid, at: [46, 42], radius: 3}
  - {name: The Sparks, kind: debris, at: [30, 43], radius: 4}

sides:
  - id: raiders
    name: Raider
    objective: {capture: dealing}
    ships:
      - {id: comfort, name: Cold Comfort, design: raider, at: [42, 14], course: 12, speed: 4}
  - id: paymasters
    name: Pay ship
    objective: {escape: dealing, edge: right}
    ships:
      - {id: dealing, name: Fair Dealing, design: freighter, at: [12, 32], course: 3, speed: 4}
      - {id: auditor, name: Auditor, design: picket, at: [8, 37], course: 3, speed: 4}
      - {id: teller, name: Teller, design: courier, at: [15, 30], course: 3, speed: 4}
