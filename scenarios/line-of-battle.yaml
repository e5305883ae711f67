format: 1
name: Line of battle
briefing: >
  Two governments claim the ice moon Tarn, and each has sent a squadron to explain its position.
  There are no launches here, no fighters and no missiles: only helm orders and beams. It is the
  place to learn both. The League has the better ships, and the Crown has one more.


  A beam loses a die for every twelve inches, and nothing fires dead astern. Guess where the enemy
  will be, put all your guns on one ship, and try to finish the turn behind her. Points decide
  after ten turns.
aftermath:
  league: >
    Tarn now appears on the League's charts, and in its budget. The ice is still there.
  crown: >
    The Crown has appointed a Lord Warden of Tarn, who is not expected to visit.
  draw: >
    The ice is still there. The talks resume on Monday.
turns: 10

sides:
  - id: league
    name: Outer League
    ships:
      - {id: candour, name: Candour, design: light-cruiser, at: [8, 20], course: 3, speed: 6}
      - {id: mistral, name: Mistral, design: destroyer, at: [8, 16], course: 3, speed: 6}
      - {id: plover, name: Plover, design: frigate, at: [8, 24], course: 3, speed: 6}
  - id: crown
    name: Crown Navy
    ships:
      - {id: regent, name: Regent, design: light-cruiser, at: [64, 28], course: 9, speed: 6}
      - {id: halberd, name: Halberd, design: frigate, at: [62, 35], course: 9, speed: 6}
      - {id: herald, name: Herald, design: frigate, at: [62, 21], course: 9, speed: 6}
      - {id: page, name: Page, design: courier, at: [67, 33], course: 9, speed: 6}
