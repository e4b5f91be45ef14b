name: Engineer Command
city: lone-star
owner: The Army
rating: deadly
about: An iron fist, resting on a map.
integrity: 25
tracer: true
places:
  guardroom: {ice: [ravager, tracer], paths: [signals, map-room]}
  signals: {kind: server, paths: [test-rig]}
  test-rig: {kind: slave, effect: "At the foot of the wall, one wrecker slowly raises its hand and waves."}
  map-room: {kind: store, text: "The Row is here in white lines, very small, with nobody in it.", ice: [ravager, ravager]}
files:
  - {name: Survey, at: map-room, size: 4, lock: 3, value: 1500, text: "Two hundred and twelve crosses. Yours is number 88."}
  - {name: Next Year's Works, at: map-room, size: 6, value: 9000, text: "Eleven more streets, and a town that thinks it is safe."}
