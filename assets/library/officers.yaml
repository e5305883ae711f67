# The officers of rule S15.
format: 1
officers:
  - {id: jones, name: Dirk P. Jones, influence: 8, initiative: 1}
  - {id: sagese, name: Captain Sagese, influence: 6, extra_hull: 1}
  - {id: nyman, name: Ismo Nyman, influence: 5, contact_dice: 1}
  - {id: chen, name: Liz Chen, influence: 4, free_jury_rigs: 1}
