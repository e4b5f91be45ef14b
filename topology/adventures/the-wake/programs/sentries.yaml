Mourner:
  like: chihuahua
  power: 2
  text: A figure in a veil, who wails if anyone comes to the wrong door.
Juniper:
  like: neural-blade
  power: 5
  subroutines: [net, stun, end-run]
  text: A green heron, standing very still. It knows what you will try, because it taught you.
