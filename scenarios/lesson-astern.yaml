format: 1
name: "Example 1: a capture from astern"
briefing: >
  A launch must match velocity to grapple. If it keeps out of the approach zone, the amber
  half-disc ahead of its target, her speed is taken from its own (B5). So a stern chase is the
  gentlest way aboard.


  Watch Light Fingers coast to release her pinnace. It flies 8" after a freighter making 6: a
  difference of only 2, which its dice must beat (B6). Its armour box soaks up the PDS hit, at the
  price of one of those dice.


  Four marine boxes then fight at strength 8 against a crew of 3 (B9).
aftermath: Come from behind, and keep the run no longer than the target's speed if you can.
table: {width: 48, height: 30}
turns: 6
seed: 1

sides:
  - id: raiders
    name: Raider
    objective: {capture: mule}
    ships:
      - {id: fingers, name: Light Fingers, design: privateer, at: [5.4, 11.5], course: 2, speed: 8}
  - id: merchants
    name: Merchant
    ships:
      - {id: mule, name: Patient Mule, design: freighter, at: [17, 17], course: 3, speed: 6}

designs:
  - id: privateer
    name: Privateer
    mass: 30
    hull: 6
    thrust: 4
    bays: [{carries: pinnace}]

script:
  - turn: 1
    initiative: raiders
    orders: {fingers: S1}
  - turn: 2
    initiative: raiders
    release: {fingers: [fingers-launch-1]}
    flights:
      fingers-launch-1: {board: mule}
    defence: {mule: fingers-launch-1}
    # The PDS, the grapple, and then the boarders and the defenders in each round.
    dice: [4, 2, 5, 4, 1, 2, 5, 3, 1, 3, 2, 5, 4, 1, 5, 2, 3, 4, 1, 2, 3]
