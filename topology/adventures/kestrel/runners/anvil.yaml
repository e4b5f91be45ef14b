name: Anvil
notes: >-
  The wrecker. He was a docker until Kestrel bought a crane, and he thinks that stealth is a kind of lying. Go through the
  wall, kill what comes, and let the alarm ring. Kestrel will learn his name first.
home: night-city
money: 600
stats: {int: 8, ref: 8, cool: 9, body: 10, tech: 5}
skills: {interface: 8, programming: 3, system_knowledge: 3, awareness: 4, electronics: 3}
deck:
  name: A welder's toolbox
  mu: 24
  speed: 2
  wall: 8
  options: [dead-mans-handle]
  programs: [killer-vi, hammer, armor, wizards-book, krash, re-rezz-ii, open-sesame, tap]
library: [dragon, flak, virizz, bushmaster, invisibility, dee-2]
