format: 1
name: Lame duck
briefing: >
  The cruiser Obstinate won her last battle, and has little left to show for it: half her hull is
  open to space, and her damaged drive will barely turn her. Her code books are still in the safe.
  The marine frigate Come Alongside has been sent to fetch them, and has come up on her bow.


  Marine Corps: you have no launches, so the ship herself must end a move within an inch of the
  cruiser. Match her course and speed and contact is certain. Otherwise each armour box is another
  die: lunge from the front while you have them and she is slow, or work round astern under her
  guns. Win the fight aboard, and she is yours. Wreck her, and you lose.


  Home Fleet: your guns still work, but none fires dead astern. Your drive can turn you or change
  your speed, but not both. Spoil their guess, and wreck them or limp out by the right edge.
aftermath:
  boarders: >
    The marines brought the safe home unopened, with the cruiser still round it. The Home Fleet
    announced that the codes had been due to change in any case.
  cruiser: >
    The code books never left the safe. It was found afterwards that nobody aboard had known the
    combination.
  draw: >
    Both navies announced that the codes had been due to change in any case.
turns: 12

designs:
  - id: crippled-cruiser
    name: Meridian-class light cruiser, crippled
    mass: 60
    hull: 18
    thrust: 1
    fire_controls: 1
    pds: 2
    marines: 2
    weapons:
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [F, FS, AS]}
      - {kind: beam, class: 1}

sides:
  - id: boarders
    name: Marine Corps
    objective: {capture: obstinate}
    ships:
      - {id: alongside, name: Come Alongside, design: marine-frigate, at: [34, 18], course: 11, speed: 6}
  - id: cruiser
    name: Home Fleet
    objective: {escape: obstinate, edge: right}
    ships:
      - id: obstinate
        name: Obstinate
        design: crippled-cruiser
        at: [24, 26]
        course: 3
        speed: 1
        hull_lost: 9
