# A second runner, who is quieter than Edger and cannot take as much. Copy this file for each further player.
name: Juno
home: night-city
money: 1800
stats: {int: 10, ref: 8, cool: 6, body: 4, tech: 7}
skills: {interface: 6, programming: 7, system_knowledge: 6, awareness: 5, electronics: 3}
deck:
  name: Parraline in a lunchbox
  mu: 22
  speed: 2
  wall: 4
  programs: [wizards-book, invisibility, armor, flypaper, george, genie, seeya, tap, worm]
library: [raffles, stealth, killer-ii, crystal-ball, hotwire, replicator]
