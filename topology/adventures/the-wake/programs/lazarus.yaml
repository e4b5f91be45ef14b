Juniper:
  like: neural-blade
  power: 4
  subroutines: [net, stun]
  text: A green heron, standing very still. It knows what you will try, because it taught you.
