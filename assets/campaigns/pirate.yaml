format: 1
name: The cruise of Hull 114
side: Ismo Nyman
briefing: >
  You walked into Jamestown Highport with a work order, and left with a destroyer. She has no name,
  no papers and no starboard battery, but there are three pinnaces where it should have gone, and
  twelve people in them who have been promised shares.


  M.S.S. Nemesis is in dock with her drive in pieces. When Liz Chen has put it back together, Dirk P.
  Jones will come for you, and one destroyer will not be enough. Nobody will sell you another. You
  will have to take them.
legs: 11
money: 80
ships:
  - {name: Hull 114, design: stolen-destroyer}
wardroom: [nyman, oyelaran]
recruits: [marsh, tace, okonkwo, deacon, aldous]
threat: {base: 200, per_leg: 26, per_notoriety: 2, growth: 15, hunt: 4, finale_least: 75}

places:
  - {name: Moultrie, at: [50, 33], scenery: planet, lanes: [The Anvil, Candlemas, Sable, Halfway Buoy]}
  - {name: The Anvil, at: [34, 43], scenery: asteroid, lanes: [Gallows Rock, The Veil, Candlemas]}
  - {name: Candlemas, at: [58, 52], scenery: planet, lanes: [Lammas Drift, Orrin]}
  - {name: Sable, at: [69, 27], scenery: asteroid, lanes: [Orrin, Breakers' Yard, Farthing]}
  - name: Halfway Buoy
    at: [39, 19]
    lanes: [The Veil, Ushant, Breakers' Yard]
    port: true
    about: Eleven hulks tied to a navigation light. Everybody here is just passing, some for years.
  - name: Gallows Rock
    at: [14, 53]
    scenery: asteroid
    lanes: [The Veil, Lammas Drift]
    port: true
    about: It was named as a warning. The gallows is now a very good fish restaurant.
  - {name: The Veil, at: [19, 32], scenery: dust, lanes: [Ushant]}
  - {name: Lammas Drift, at: [38, 59], scenery: dust}
  - name: Orrin
    at: [79, 47]
    scenery: planet
    lanes: [Farthing]
    port: true
    about: House Orrin has never dealt with pirates, and keeps a special counter for not doing it.
  - {name: Farthing, at: [90, 24], scenery: planet, lanes: [Breakers' Yard]}
  - name: Breakers' Yard
    at: [63, 8]
    scenery: debris
    lanes: [Ushant]
    port: true
    about: Two centuries of dead ships, and a man with a clipboard who can find you any part.
  - name: Ushant
    at: [15, 11]
    scenery: planet
    port: true
    about: The harbourmaster is blind, by appointment, on weekdays from nine till four.

contacts:
  - name: A lone trader
    encounter: chase
    enemy: The owners
    quarry: [trader]
    escorts: [corvette]
    strength: 25
    pay: 0
    notoriety: 0
    briefing: >
      {quarry} is taking {cargo} through {place} with the cheapest escort that her underwriters would
      accept. She is hardly worth the fuel, and nobody important will miss her.
    aftermath:
      won: Her master asked for a receipt. It seemed only fair.
      lost: A pirate who cannot catch a free trader gets talked about, and not in the way he hoped.
  - name: The dispatch boat
    encounter: cutting_out
    enemy: The Post Office
    quarry: [courier]
    escorts: [corvette]
    strength: 30
    pay: 20
    notoriety: 0
    briefing: >
      {quarry} has stopped at {place} to collect the mail. She is the size of your galley, and will go
      off like a cork if she sees you coming. Some of the letters have postal orders in them.
    aftermath:
      won: You have read everything that Moultrie is saying about you, and forwarded the birthday cards.
      lost: The mail went through. It will be unbearable about it.
  - name: A fat freighter
    encounter: chase
    enemy: The convoy
    quarry: [freighter]
    escorts: [corvette, frigate, destroyer, light-cruiser]
    strength: 70
    pay: 50
    briefing: >
      {quarry} is nine weeks out and down to her marks with {cargo}. Her escort has been through
      {place} forty times without seeing anything, and has stopped looking.
    aftermath:
      won: The cargo turned up in three ports under four names.
      lost: "{quarry} docked a day early, and her escort has started looking again."
  - name: The mail liner
    encounter: chase
    enemy: The Mail Line
    quarry: [liner]
    escorts: [frigate, picket, destroyer, light-cruiser]
    strength: 80
    pay: 170
    notoriety: 3
    first_leg: 3
    briefing: >
      {quarry} has four hundred passengers, of whom two are judges and one owns a newspaper. Their
      jewellery would keep {flagship} in repair for a year. You would never hear the end of it.
    aftermath:
      won: The passengers were put ashore with their luggage lightened. Three are writing books.
      lost: The first-class saloon watched it all through the long windows, and applauded.
  - name: A straggler
    encounter: chase
    enemy: The owners
    quarry: [q-ship]
    disguise: freighter
    escorts: [corvette, frigate, destroyer]
    strength: 80
    pay: 50
    first_leg: 2
    briefing: >
      {quarry} has dropped behind her convoy at {place}, and is telling everybody so, in clear. Close
      to, her cargo hatches have hinges in odd places.
    aftermath:
      won: Under the hatches were two beams, a salvo rack and a very embarrassed lieutenant.
      lost: "{quarry} closed her hatches, and went off to straggle somewhere else."
  - name: A guardship at anchor
    encounter: cutting_out
    enemy: The harbour guard
    quarry: [frigate, destroyer, destroyer, torpedo-destroyer]
    escorts: [corvette, frigate, destroyer]
    strength: 80
    briefing: >
      {quarry} is swinging round a buoy at {place} with her drive cold and half her officers at a
      wedding. She is exactly what {flagship} needs for company.
    aftermath:
      won: Her captain came back from the wedding in a hired boat, and sat looking at the buoy.
      lost: The anchor watch was sober after all. There is one in every ship.
  - name: A cruiser on her trials
    encounter: cutting_out
    enemy: The dockyard
    quarry: [light-cruiser, light-cruiser, heavy-cruiser]
    escorts: [corvette, frigate, destroyer]
    strength: 90
    notoriety: 2
    first_leg: 3
    pay: 60
    briefing: >
      Jamestown has built {quarry} to make up for the one that you took, and has sent her to {place}
      to swing her compasses. This time they have put marines in her. You still have the work order.
    aftermath:
      won: The yard's manager has asked to be moved to a department that does not build anything.
      lost: Somebody read the work order this time.
  - name: The pay ship
    encounter: action
    enemy: The Paymaster
    escorts: [frigate, destroyer, torpedo-destroyer, light-cruiser]
    strength: 85
    pay: 190
    notoriety: 2
    first_leg: 2
    briefing: >
      The garrison's back pay is crossing {place} in warships, since merchants keep losing it. They
      have orders to drop the chests sooner than be sunk with them. See that they need to.
    aftermath:
      won: The chests were drifting in a neat row, each with its docket. The garrison is still waiting.
      lost: The garrison was paid on time, and did not know what to make of it.
  - name: A rival in the trade
    encounter: action
    enemy: The Free Company
    escorts: [corvette]
    strength: 35
    pay: 25
    notoriety: 0
    briefing: >
      Mother Varga regards {place} as hers, and has sent some of her nephews to explain about the
      subscription. No court on Moultrie will mind what happens to them.
    aftermath:
      won: Mother Varga sent a card. It said that she had never cared for that side of the family.
      lost: The subscription has gone up.
  - name: Somebody else's prize
    encounter: rescue
    enemy: The Free Company
    quarry: [liner, freighter]
    escorts: [corvette, frigate, destroyer, torpedo-destroyer]
    strength: 80
    pay: 50
    notoriety: 0
    first_leg: 2
    briefing: >
      The Free Company took {quarry} yesterday, did all the hard work, and will get all the blame. Three
      of them are steering her through {place}, and arguing about the shares.
    aftermath:
      won: Her own people, in the hold, asked if it would be the same pirates tomorrow.
      lost: There is honour among thieves after all, or at any rate point defence.
  - name: An honest day's work
    encounter: convoy
    enemy: The Revenue
    quarry: [bulk-freighter]
    escorts: [corvette, frigate, destroyer, torpedo-destroyer]
    strength: 85
    pay: 150
    first_leg: 3
    briefing: >
      The master of {quarry} has {cargo} on his manifest and something else in his hold. He would like
      to pass {place} without discussing it, and has heard that you are good with officials.
    aftermath:
      won: He paid on the nail. Nobody in {flagship} quite knew where to look.
      lost: The Revenue has weighed the wreckage, and is sending him an assessment.
  - name: A ship refuelling
    encounter: cutting_out
    enemy: The Militia
    quarry: [raider, escort-carrier, escort-carrier]
    escorts: [corvette, frigate, picket, destroyer]
    strength: 95
    pay: 60
    notoriety: 2
    first_leg: 4
    briefing: >
      {quarry} is on the end of a hose at {place}, with her drive shut down and her pilots at lunch.
      She will come to you empty, but Ushant has people who can fill a ship with anything.
    aftermath:
      won: The fuel was signed for by the Militia, and you have kept the receipt.
      lost: It was a short lunch.

hunters:
  - name: Bounty hunters
    encounter: action
    enemy: The underwriters
    escorts: [frigate, destroyer, torpedo-destroyer, missile-destroyer]
    strength: 85
    pay: 50
    briefing: >
      The underwriters have added up the claims, and found that it is cheaper to hire a squadron. It
      is waiting at {place}, and is paid by results.
    aftermath:
      won: Their advance was still in the safe. Premiums have gone up again.
      lost: They have gone to claim the bounty, on account.
  - name: Captain Sagese
    encounter: action
    enemy: The Volunteers
    escorts: [frigate, destroyer, volunteer-destroyer, light-cruiser]
    officers: [sagese]
    strength: 95
    pay: 60
    notoriety: 2
    first_leg: 5
    briefing: >
      Captain Sagese has been given a larger ship at last, on condition that he brings back
      {flagship}. He has worked out that you must pass {place}, and he is right.
    aftermath:
      won: Sagese's report ran to one line, and asked for a larger ship.
      lost: Sagese's report ran to eleven pages.

finale:
  name: Nemesis
  encounter: showdown
  enemy: The Volunteers
  quarry: [nemesis]
  quarry_name: M.S.S. Nemesis
  escorts: [frigate, destroyer, volunteer-destroyer, light-cruiser]
  officers: [jones, chen]
  strength: 175
  notoriety: 5
  briefing: >
    She is an old convoy escort, all armour and point defence, and she has come to {place} with
    everybody whom you have annoyed. Dirk P. Jones has asked Liz Chen how much she can stand, and has
    decided not to wait. Every lane out of here is watched. It ends today.
  aftermath:
    won: Jones was picked up from a boat, and asked at once what time it was, for the report.
    lost: Nemesis was still there when the firing stopped. She generally is.

epilogue:
  won: >
    There was nobody left to send. Moultrie did the sensible thing, and made you an admiral, with a
    pardon and a pension, for the suppression of piracy. You have been very good at it: you knew where
    they all lived.


    Hull 114 has a name on her bows at last. The yard still sends a bill every quarter.
  lost: >
    The squadron scattered, and was picked up by ones and twos all summer. They say that you got away
    in a pinnace with the cash box, and keep a bar on Ushant under another name. They say it loudly,
    in the bar, and you go on polishing the glasses.
  sunk: >
    The finest ship that Jamestown ever built died without a name on her bows. The inquiry took four
    days, of which three were about the work order. It now needs two signatures.

officers:
  - {id: nyman, name: Ismo Nyman, influence: 10, contact_dice: 1}
  - {id: oyelaran, name: Six-Finger Oyelaran, influence: 4, free_jury_rigs: 1}
  - {id: marsh, name: Dolly Marsh, influence: 6, contact_dice: 1}
  - {id: tace, name: The Younger Tace, influence: 7, initiative: 1}
  - {id: okonkwo, name: Patience Okonkwo, influence: 5, extra_hull: 2}
  - {id: deacon, name: The Deacon, influence: 3, free_jury_rigs: 1}
  - {id: aldous, name: Widow Aldous, influence: 8, initiative: 1, contact_dice: 1}

designs:
  - id: stolen-destroyer
    name: Jamestown fleet destroyer
    type: destroyer
    mass: 131
    hull: 30
    thrust: 4
    ftl: true
    armour: 10
    screens: 1
    fire_controls: 2
    pds: 3
    bays: [{carries: pinnace}, {carries: pinnace}, {carries: pinnace}]
    weapons:
      - {kind: beam, class: 3, arcs: [AP, FP, F]}
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [AP, FP, F]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
  - id: nemesis
    name: Convoy destroyer
    type: destroyer
    mass: 110
    hull: 30
    thrust: 4
    ftl: true
    armour: 14
    screens: 1
    fire_controls: 2
    pds: 6
    marines: 5
    weapons:
      - {kind: beam, class: 3, arcs: [FP, F, FS]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}
  - id: bulk-freighter
    name: Aurochs-class bulk freighter
    mass: 120
    hull: 24
    thrust: 2
    ftl: true
    merchant: true
    pds: 2
    cargo: 60
