format: 1
launch_designs:
  - {id: skiff, name: Fast skiff, marines: 3, upgrades: [fast]}
  - {id: pinnace, name: Pinnace, marines: 4, armour: 1}
  - {id: longboat, name: Longboat, marines: 6, upgrades: [long_range]}
  - {id: assault-launch, name: Assault launch, marines: 5, armour: 2, upgrades: [heavy]}
  - {id: barge, name: Boarding barge, marines: 8, armour: 2, pds: 1}
  - id: gunboat
    name: Gunboat
    marines: 1
    armour: 1
    fire_controls: 1
    pds: 1
    weapons:
      - {kind: beam, class: 1}
      - {kind: submunition}
    upgrades: [heavy]
