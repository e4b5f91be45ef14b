# Icebreakers. The prices are Cybermaster's. Power, 'pump' (RUN points for each power added),
# 'use' (RUN points for each subroutine) and noise are netd's own.

Raffles: {kind: breaker, breaks: [gate], power: 4, pump: 2, use: 1, cost: 35000, street: 3500, text: "A gentleman thief in evening dress, who is never kept waiting at a door."}
Wizard's Book: {kind: breaker, breaks: [gate], power: 2, pump: 1, use: 1, cost: 25000, street: 2500, text: "A grimoire that falls open at the right word."}
Tinweasel: {kind: breaker, breaks: [gate], power: 3, pump: 4, use: 0, cost: 25000, street: 2500, text: "A clockwork weasel. Small locks are free; big ones exhaust it."}
Cyfermaster: {kind: breaker, breaks: [gate], power: 5, pump: 3, use: 4, cost: 20000, street: 2000, text: "A wall of spinning rotors: strong, and greedy for each subroutine."}
Skeleton Passkeys: {kind: breaker, breaks: [gate], power: 1, pump: 2, use: 1, cost: 15000, street: 1500, text: "A ring of bone keys, tried one by one."}
Codecracker: {kind: breaker, breaks: [gate], power: 0, pump: 2, use: 1, cost: 10000, street: 1000, text: "A plain brass nutcracker for plain locks."}
Dupre: {kind: breaker, breaks: [gate], power: 0, pump: 3, use: 2, cost: 5000, street: 500, text: "A tired locksmith who bills by the tumbler."}

Black Dahlia: {kind: breaker, breaks: [sentry], power: 5, pump: 2, use: 2, cost: 50000, street: 5000, text: "A dark flower that opens inside its victim."}
Snowball: {kind: breaker, breaks: [sentry], power: 2, pump: 1, use: 1, cost: 50000, street: 5000, text: "It starts small, and gathers weight for next to nothing."}
Redecorator: {kind: breaker, breaks: [sentry], power: 4, pump: 2, use: 1, noisy: true, cost: 45000, street: 4500, text: "An automatic shotgun. It is quick, and everybody hears it."}
Forward's Legacy: {kind: breaker, breaks: [sentry], power: 3, pump: 2, use: 1, cost: 45000, street: 4500, text: "A dead runner's reflexes, kept on file."}
Black Widow: {kind: breaker, breaks: [sentry], power: 4, pump: 1, use: 3, cost: 45000, street: 4500, text: "A spider that wraps each subroutine on its own."}
Codeslinger: {kind: breaker, breaks: [sentry], power: 3, pump: 5, use: 0, cost: 35000, street: 3500, text: "A gunfighter who outdraws small fry for free."}
Loony Goon: {kind: breaker, breaks: [sentry], power: 0, pump: 2, use: 1, cost: 20000, street: 2000, text: "A cartoon heavy with a mallet."}
Shaka: {kind: breaker, breaks: [sentry], power: 2, pump: 2, use: 2, cost: 20000, street: 2000, text: "A warrior king with a short spear."}
Big Frackin' Gun: {kind: breaker, breaks: [sentry], power: 7, pump: 2, use: 6, noisy: true, cost: 10000, street: 1000, text: "Too much gun for anything, and too loud."}
Raptor: {kind: breaker, breaks: [sentry], power: 1, pump: 3, use: 2, cost: 5000, street: 500, text: "A lean lizard, always hungry."}
Wild Card: {kind: breaker, breaks: [sentry], power: 0, pump: 3, use: 3, cost: 1000, street: 100, text: "A joker with a razor's edge. Cheap to buy and dear to run."}

Japanese Water Torture: {kind: breaker, breaks: [wall], power: 2, pump: 1, use: 0, cost: 35000, street: 3500, text: "One drip after another, in perfect silence."}
Bulldozer: {kind: breaker, breaks: [wall], power: 4, pump: 2, use: 1, noisy: true, cost: 35000, street: 3500, text: "Yellow, tracked and deafening."}
Dwarf: {kind: breaker, breaks: [wall], power: 3, pump: 1, use: 1, cost: 30000, street: 3000, text: "A miner who knows where the rock is weak."}
Boring Bit: {kind: breaker, breaks: [wall], power: 5, pump: 2, use: 2, cost: 30000, street: 3000, text: "A diamond drill with a muffled motor."}
Worm: {kind: breaker, breaks: [wall], power: 2, pump: 2, use: 1, cost: 20000, street: 2000, text: "It eats a tunnel and leaves no spoil."}
Wrecking Ball: {kind: breaker, breaks: [wall], power: 3, pump: 2, use: 1, noisy: true, cost: 20000, street: 2000, text: "Two tonnes of iron on a chain."}
Ramming Piston: {kind: breaker, breaks: [wall], power: 5, pump: 2, use: 3, noisy: true, cost: 20000, street: 2000, text: "A steam ram that shakes the whole node."}
Corrosion: {kind: breaker, breaks: [wall], power: 0, pump: 2, use: 1, cost: 15000, street: 1500, text: "A bloom of rust that spreads until the wall flakes away."}
Hammer: {kind: breaker, breaks: [wall], power: 2, pump: 2, use: 1, noisy: true, cost: 10000, street: 1000, text: "A sledge. It does what a sledge does."}
Piledriver: {kind: breaker, breaks: [wall], power: 4, pump: 3, use: 4, noisy: true, cost: 5000, street: 500, text: "A falling weight that has to be hauled up each time."}
Jackhammer: {kind: breaker, breaks: [wall], power: 0, pump: 2, use: 1, noisy: true, cost: 5000, street: 500, text: "Roadworks at the wall of the node."}
Grub: {kind: breaker, breaks: [wall], power: 0, pump: 3, use: 2, cost: 1000, street: 500, text: "A pale larva that chews slowly and quietly."}

Morphing Tool: {kind: breaker, breaks: [wall, gate, sentry], power: 3, pump: 2, use: 2, start: 3, cost: 50000, street: 5000, text: "Liquid metal that becomes whatever the job needs."}
Fubar: {kind: breaker, breaks: [wall, gate, sentry], power: 3, pump: 2, use: 1, start: 3, noisy: true, cost: 50000, street: 5000, text: "It breaks anything, and nothing near it goes unaware."}
Blink: {kind: breaker, breaks: [wall, gate, sentry], power: 5, pump: 4, use: 5, start: 2, cost: 25000, street: 2500, text: "You shut your eyes, and open them on the far side with a headache."}
Krash: {kind: breaker, breaks: [wall, gate, sentry], power: 0, pump: 4, use: 4, cost: 1000, street: 500, text: "Garbage, thrown at any ICE until it chokes."}
Dropp: {kind: breaker, breaks: [wall, gate, sentry], power: 4, pump: 1, use: 0, traits: [ends-run], cost: 15000, street: 1500, text: "It takes any ICE down, and your connection with it."}
Dogcatcher: {kind: breaker, breaks: [dog], power: 4, pump: 1, use: 1, cost: 15000, street: 1500, text: "A van and a long pole, for every ICE that is bred as a hound."}
Replicator: {kind: breaker, jams: [trace], power: 3, pump: 1, use: 1, cost: 25000, street: 2500, text: "A crowd of false trails. It breaks trace subroutines only."}
Flak: {kind: breaker, jams: [net, meat, brain, stun, knockout, hellbolt], power: 2, pump: 1, use: 3, cost: 20000, street: 2000, text: "A curtain of shrapnel. It breaks only the subroutines that wound or stun."}
Reflector: {kind: breaker, jams: [stun, knockout, hellbolt], power: 4, pump: 1, use: 0, cost: 10000, street: 1000, text: "A mirror that breaks stun, knockout and hellbolt subroutines only."}
