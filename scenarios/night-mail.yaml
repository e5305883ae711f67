format: 1
name: The night mail
briefing: >
  The packet Second Post carries the mails, and tonight a treaty that somebody would like to read
  first. She has a drive fit for a barge, and is only now getting under way. The sloop Return to
  Sender has no guns at all: only armour, marines and a head start. This battle uses vector
  movement: a ship keeps going the way that it was going, whichever way it points.


  Marines: do not fly at her, but at where she will be, and arrive going her way. End a move within
  an inch of her, at her speed and within 15 degrees of her course, and contact is certain. J matches
  course with her, but it takes her to coast, and she will not hold still. A lunge from the
  front is quicker, but each box of armour is a die for it, and her guns are shooting them off.


  Post Office: run her out by the right edge. You can burn one inch a turn, and an inch is just
  enough to spoil a boarding. Rotating costs no drive points, so keep your guns on the sloop,
  even if you must fly backwards to do it.
aftermath:
  marines: >
    The treaty was steamed open, copied and delivered a day late. The Post Office refunded the
    price of the stamp.
  post: >
    The mails arrived on time. The treaty was signed without being read, as had always been intended.
  draw: >
    The treaty is understood to be in the post.
movement: vector
turns: 12

designs:
  - id: boarding-sloop
    name: Grapnel-class boarding sloop
    mass: 36
    hull: 7
    thrust: 4
    armour: 7
    marines: 6
  - id: mail-packet
    name: Penny-class mail packet
    mass: 60
    hull: 14
    thrust: 1
    fire_controls: 1
    pds: 2
    marines: 2
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 1}

sides:
  - id: marines
    name: Marines
    objective: {capture: packet}
    ships:
      - {id: sender, name: Return to Sender, design: boarding-sloop, at: [24, 24], course: 11, speed: 4}
  - id: post
    name: Post Office
    objective: {escape: packet, edge: right}
    ships:
      - {id: packet, name: Second Post, design: mail-packet, at: [5, 36], course: 3.4, facing: 4, speed: 2}
