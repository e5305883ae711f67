format: 1
designs:
  - id: escort-carrier
    name: Dovecote-class escort carrier
    mass: 70
    hull: 18
    thrust: 4
    ftl: true
    screens: 1
    fire_controls: 1
    pds: 4
    marines: 2
    hangars: [standard, interceptor]
    weapons:
      - {kind: beam, class: 1}
      - {kind: beam, class: 1}

  - id: assault-carrier
    name: Portcullis-class assault carrier
    mass: 130
    hull: 30
    thrust: 3
    ftl: true
    armour: 2
    screens: 1
    fire_controls: 2
    pds: 4
    hangars: [standard, heavy]
    bays: [{carries: assault-launch}, {carries: assault-launch}, {carries: gunboat}]
    weapons:
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}

  - id: fleet-carrier
    name: Rookery-class fleet carrier
    mass: 150
    hull: 38
    thrust: 2
    ftl: true
    armour: 4
    screens: 2
    fire_controls: 2
    pds: 6
    marines: 4
    hangars: [fast, long_range, attack, torpedo, interceptor]
    weapons:
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {kind: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
