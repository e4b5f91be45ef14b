name: Halloo
city: night-city
owner: Halloo
rating: medium
about: An enormous smile, with a reception desk in it.
system_id: HAL-100-00
surface: [firewall, nettle]
core: [razorwire, maze]
guardian: {name: Maestro, intelligence: 16, wisdom: 12, use_computer: 6, hackcraft: 8, hacks: [nightmare, jam]}
devices:
  lift-music: {effect: "For the first time in eleven years, the lifts are silent."}
files:
  - {name: Showreel, at: surface, text: "Halloo: you will think of nothing else."}
  - name: Recall Figures
    value: 2500
    text: "Of those tested, 100% could name the product, and 61% their own children. The client is thrilled."
  - name: Full Score
    at: core
    value: 4000
    text: Four bars for voice and hippocampus. In the margin, Maestro has written "I do hope that they like it."
viruses:
  - {name: Bonus Track, author: maestro, functions: [toy-bomb, strike], actions: [jam, nightmare], skill: 7, roll: 22, disguise: 18}
