format: 1
name: "Example 2: a head-on failure"
briefing: >
  The same pinnace and the same freighter, but released ahead of her. The amber half-disc is her
  approach zone: if a path touches it anywhere, the two speeds add (B5).


  This launch starts inside the zone, so no detour can help. A run of only 4" at a freighter making
  6 is a difference of 10, and it has two dice to beat that (B6): one chance in twelve, if its
  armour is still whole. It fails, nobody crosses, and the freighter sails on.


  Take over at the first orders, keep the pinnace aboard, and release it once you are behind her
  beam.
aftermath: A boarding is won by where you release the launch. Get behind her first.
table: {width: 48, height: 30}
turns: 6
seed: 1

sides:
  - id: raiders
    name: Raider
    objective: {capture: mule}
    ships:
      - {id: fingers, name: Light Fingers, design: privateer, at: [33.5, 18], course: 9, speed: 4}
  - id: merchants
    name: Merchant
    objective: {escape: mule, edge: right}
    ships:
      - {id: mule, name: Patient Mule, design: freighter, at: [19, 16], course: 3, speed: 6}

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
    release: {fingers: [fingers-launch-1]}
    flights:
      fingers-launch-1: {board: mule}
    defence: {mule: fingers-launch-1}
    # The PDS miss, and the grapple rolls a good 9.
    dice: [3, 1, 5, 4]
  - turn: 2
    initiative: merchants
    orders: {mule: +2}
