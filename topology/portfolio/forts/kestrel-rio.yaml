# Hard from the street. The private LDL comes out behind the surface barriers.
name: Kestrel Rio
city: rio
owner: Kestrel
rating: hard
about: The same hawk, a hundred storeys high.
system_id: KES-001-RIO
surface: [bulwark, razorwire, bulwark]
core: [maze]
guardian:
  {name: Falconer, maker: Halcyon Minds, designation: Raptor 9 number 0114,
   intelligence: 17, wisdom: 14, use_computer: 8, hackcraft: 9, hacks: [mind-spike, jam]}
files:
  - name: Storage Contract
    value: 6000
    text: What is stored is people. The list is in a vault that goes online for ten minutes a night.
    tells: {addresses: [vault], schedules: [vault]}
  - {name: Master Key, at: core, lock: 4, value: 9000, text: It opens the vault., tells: {keys: [vault]}}
# The system's own viruses lie in wait. This one is a file that harms whoever steals and opens it.
viruses:
  - {name: Bonus Figures, author: falconer, functions: [toy-bomb, strike], actions: [jam, mind-spike], skill: 8, roll: 29, disguise: 22}
