# A contractor has no System ID. Wick fights minds rather than barriers.
name: Wick
home: denver
entries: [night-city]
contractor: true
connection: wireless
intelligence: 17
wisdom: 14
use_computer: 6
hackcraft: 9
feats: [quicken-hack, duellist]
quickened: jam
credits: 21000  # just enough for a Barrier Breaker
access: [licensed, illegal, military]
surface: [nettle]
core: [firewall]
gear: [ice-breaker]
portfolio: [jam, lull, mind-spike, mind-spike, copy-file, operate-device]
