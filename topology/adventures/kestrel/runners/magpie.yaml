name: Magpie
notes: Harrow's netrunner, and the crew's rival. Triggers send her out. She would hate to kill anyone who was still interesting.
npc: true
home: magpies-nest
money: 500
knows: {schedules: [wrens-letters], looks: [wrens-letters]}
stats: {int: 10, ref: 9, cool: 9, body: 6, tech: 6}
skills: {interface: 9, programming: 7, system_knowledge: 8, awareness: 7}
deck:
  name: Something shiny
  mu: 32
  speed: 4
  wall: 7
  programs: [apparition, wizards-book, raffles, killer-vi, armor, george, seeya, stun]
