name: Corvid
home: havana
npc: true
notes: Juniper's other pupil. He duels well, and stops at zero RUN points, because she told him always to.
icon: a crow in a borrowed green coat
level: 5
stats: {re: 92, sd: 90, in: 88, qu: 85, co: 55}
ranks: {navigation: 6, traversal: 6, manipulation: 8, perception: 8, walls: 4, combat: 10, gates: 4}
deck: standard-deck
loaded: [shield, invisibility]
