name: Lull
notes: >-
  The ghost. She was a night nurse, and still moves as if someone were asleep. Put up Apparition before the first gate, freeze
  what you cannot slip past, and leave when you are seen: one good hit will drop her.
home: night-city
money: 1000
stats: {int: 9, ref: 9, cool: 8, body: 4, tech: 5}
skills: {interface: 7, programming: 4, system_knowledge: 6, awareness: 7, first_aid: 6}
deck:
  name: A music box
  mu: 24
  speed: 4
  wall: 4
  programs: [apparition, wizards-book, flypaper, george, cape, seeya, genie, tap]
library: [gaseous-form, raffles, muzzle, replicator, killer-ii, dee-2]
