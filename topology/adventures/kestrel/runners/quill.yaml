name: Quill
notes: >-
  The forger. They did six years for a banknote that the bank preferred to its own. Tap and swap packets out on the grid, where
  there is no ICE, and write programs between runs. A Demon does their fighting.
home: night-city
money: 2500
stats: {int: 10, ref: 6, cool: 6, body: 6, tech: 8}
skills: {interface: 6, programming: 10, system_knowledge: 7, awareness: 5, electronics: 5}
deck:
  name: A writing case
  mu: 28
  speed: 2
  wall: 5
  options: [chipreader, scanner]
  programs: [tap, raffles, wizards-book, stealth, armor, seeya, george, {program: succubus, cargo: [killer-ii, genie]}]
library: [databaser, filelocker, alias, eyewitness, hawkeye, worm, dee-2]
