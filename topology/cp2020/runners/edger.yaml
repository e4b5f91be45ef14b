# A runner.
name: Edger
default: true  # 'netd play' and 'netd odds' mean him if you name nobody
home: night-city
money: 2500
stats: {int: 9, ref: 7, cool: 7, body: 6, tech: 6}
skills: {interface: 7, programming: 6, system_knowledge: 5, awareness: 4, electronics: 4}
deck:
  name: Rebuilt Elysia
  mu: 24
  speed: 3
  wall: 5
  programs: [wizards-book, hammer, invisibility, armor, killer-iv, seeya, genie, crystal-ball, re-rezz, tap]
library: [worm, raffles, stealth, george, hush-puppy, flypaper, krash, stun, succubus, leash, hot-potato, bushmaster, hawkeye]
