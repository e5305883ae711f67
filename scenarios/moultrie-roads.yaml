format: 1
name: The battle of Moultrie Roads
briefing: >
  The Free Company has come for Jamestown Highport with everything that will fly, and the
  Volunteers have come out to meet them: six ships a side, from couriers to capital ships, under the
  Ship's Systems rules. Captain Sagese, last on the list when the ships were handed out, has a courier
  with a single hull box and no intention of dying in it.


  Destroyers lose systems twice as fast as cruisers, and behemoths half as fast. Escorts lose
  everything at once. Chaff and missiles run out, point defence overheats, and a fighter that rolls a
  1 is gone for good, so spend them where they count. Points decide after twelve turns.


  Moultrie: nothing on the table can stand in front of your battleship, but she was last out of
  dock. Get her there, and keep your interceptors near the small ships until the fighters are spent.


  Free Company: strike with all five wings at once, and pick off the escorts before the battleship
  arrives. The Dowager is half your fleet's worth, so keep her out of its way.
aftermath:
  volunteers: >
    The tugs worked for a month to clear the Roads. Sagese's report ran to one line, and asked for a
    larger ship.
  company: >
    Jamestown Highport paid by the end of the week. Mother Varga gave a receipt, and said that she
    would call again.
  draw: >
    Both fleets drew off to count what was left, and both rang the bells for a victory. Only the tug
    owners had one.
table: {width: 84, height: 56}
damage: systems
turns: 12

# Officers are dealt by influence, from the best ship down (S14). Five outrank Sagese, which is what
# puts him in the courier.
officers:
  - {id: adeyemi, name: Commodore Adeyemi, influence: 10}
  - {id: lindqvist, name: Maren Lindqvist, influence: 9}
  - {id: baptiste, name: Theo Baptiste, influence: 7}
  - {id: quill, name: Hester Quill, influence: 7}
  - {id: varga, name: Mother Varga, influence: 9, initiative: 1}
  - {id: oyelaran, name: Six-Finger Oyelaran, influence: 4, free_jury_rigs: 1}

sides:
  - id: volunteers
    name: Moultrie
    officers: [adeyemi, lindqvist, jones, baptiste, quill, sagese, chen]
    ships:
      - {id: moultrie, name: Old Resolute, design: battleship, at: [6, 28], course: 3, speed: 3}
      - {id: haven, name: Haven, design: escort-carrier, at: [20, 21], course: 3, speed: 5}
      - {id: redress, name: Redress, design: missile-destroyer, at: [26, 36], course: 3, speed: 5}
      - {id: reprisal, name: Reprisal, design: destroyer, at: [27, 15], course: 3, speed: 5}
      - {id: dunlin, name: Dunlin, design: frigate, at: [28, 43], course: 3, speed: 5}
      - {id: postscript, name: Postscript, design: courier, at: [20, 35], course: 3, speed: 5}
  - id: company
    name: Free Company
    officers: [varga, oyelaran]
    ships:
      - {id: dowager, name: Dowager, design: fleet-carrier, at: [79, 28], course: 9, speed: 4}
      - {id: arrears, name: Arrears, design: light-cruiser, at: [74, 21], course: 9, speed: 5}
      - {id: fairshare, name: Fair Share, design: torpedo-destroyer, at: [73, 36], course: 9, speed: 5}
      - {id: cutpurse, name: Cutpurse, design: missile-destroyer, at: [72, 14], course: 9, speed: 5}
      - {id: smallbeer, name: Small Beer, design: frigate, at: [72, 43], course: 9, speed: 5}
      - {id: tattler, name: Tattler, design: corvette, at: [80, 36], course: 9, speed: 5}
