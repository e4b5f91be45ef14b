# Hardware. A deck's memory is the standard four programs and its own bonus.

Standard Deck: {kind: deck, memory: 4, cost: 5000, street: 500, text: "Runs four programs."}  # the price is netd's own
The Deck: {kind: deck, memory: 5, navigation: 50, cost: 55000, street: 5500, text: "Five programs and +50 Navigation. It needs no other name."}
Raven Microcyb Owl: {kind: deck, memory: 5, stealth: 20, traits: [quiet-only], cost: 55000, street: 5500, text: "Five programs and 20 off ICE Perception, but no noisy breakers."}
Artemis 2020: {kind: deck, memory: 6, run_points: 20, cost: 50000, street: 5000, text: "Six programs and +20 RUN points."}
Raven Microcyb Eagle: {kind: deck, memory: 5, run_points: 10, cost: 30000, street: 3000, text: "Five programs and +10 RUN points, in a better case."}
Pandora's Deck: {kind: deck, memory: 6, navigation: 30, cost: 30000, street: 3000, text: "Six programs and +30 Navigation."}
Techtronica Utility Suit: {kind: deck, memory: 5, navigation: 25, soaks_meat: 2, cost: 30000, street: 3000, text: "A deck that you wear: five programs, +25 Navigation, 2 off meat damage."}
Parraline 5750: {kind: deck, memory: 5, run_points: 10, cost: 25000, street: 2500, text: "Five programs and +10 RUN points."}
PK-6089a: {kind: deck, memory: 5, navigation: 15, cost: 20000, street: 2000, text: "Five programs and +15 Navigation."}
Cortical Cybermodem: {kind: deck, memory: 6, run_points: 30, cost: 55000, street: 5500, text: "A deck in the skull: six programs and +30 RUN points."}
Sunburst Cranial Interface: {kind: deck, memory: 5, stealth: 10, traits: [quiet-only], cost: 25000, street: 2500, text: "A deck in the skull: five programs and 10 off ICE Perception, but no noisy breakers."}

Eurocorpse Spin Chip: {kind: chip, prevents: [trash-program], charges: 1, cost: 30000, street: 3000, text: "Saves one program a run from being trashed."}
Tycho Mem Chip: {kind: chip, memory: 3, cost: 25000, street: 2500, text: "Three more programs."}
Zetatech Mem Chip: {kind: chip, memory: 2, cost: 15000, street: 1500, text: "Two more programs."}
WuTech Mem Chip: {kind: chip, memory: 1, cost: 1000, street: 500, text: "One more program."}
ZZ22 Speed Chip: {kind: chip, hastens: [wall, gate], cost: 25000, street: 2500, text: "Breakers get through walls and code gates in half the time."}
Corolla Speed Chip: {kind: chip, hastens: [sentry], cost: 5000, street: 500, text: "Breakers strike a sentry twice a round, and so take half the time."}

Militech MRAM Chip: {kind: implant, run_points: 15, cost: 10000, street: 1000, text: "+15 RUN points."}
MRAM Chip: {kind: implant, run_points: 10, cost: 5000, street: 500, text: "+10 RUN points."}
Lifesaver Nanosurgeons: {kind: implant, recovery_percent: 50, cost: 5000, street: 500, text: "RUN points come back half as fast again."}
Cortical Stimulators: {kind: implant, prevents: [net, brain], charges: 1, cost: 5000, street: 500, text: "Stop net or brain damage, once a run."}

Lucidrine Drip Feed: {kind: drug, run_percent: 100, comedown: 3, cost: 40000, street: 4000, text: "Doubles your RUN points for a run, then deals 3 brain damage. It can be used again."}
Lucidrine Booster Drug: {kind: drug, run_percent: 50, comedown: 1, traits: [used-up], cost: 15000, street: 1500, text: "One dose: half as many RUN points again, then 1 brain damage."}

HQ Interface Chip: {kind: accessory, decodes: management, cost: 20000, street: 2000, text: "Decodes the management traffic of the one organisation that it is keyed to."}
R&D Interface Chip: {kind: accessory, decodes: science, cost: 20000, street: 2000, text: "Decodes the scientific traffic of the one organisation that it is keyed to."}
Microtech Trode Set: {name: "Microtech 'Trode Set", kind: accessory, traits: [insulates], surcharge: 1, cost: 5000, street: 500, text: "Stops the anti-personnel subroutines: stun, knockout and hellbolt. But each subroutine that you break costs 1 more."}
Microtech Backup Drive: {kind: accessory, traits: [backup], cost: 1000, street: 500, text: "Restores the programs that are still trashed when a run ends."}
Record Reconstructor: {kind: accessory, does: rearrange, use: 4, charges: 1, cost: 1000, street: 500, text: "Once a run, from a data fort that you have taken, swaps its outer ICE with another's."}
Green Knight Surge Buffers: {kind: accessory, prevents: [net], charges: 1, cost: 1000, street: 500, text: "Stop net damage, once a run."}
