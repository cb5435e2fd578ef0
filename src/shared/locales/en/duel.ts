const actions = {
  strike: 'Strike',
  guard: 'Guard',
  swap: 'Swap',
  burn: 'Burn',
  drain: 'Drain',
  soak: 'Soak',
  jolt: 'Jolt',
  quake: 'Quake',
  pierce: 'Pierce',
  slam: 'Slam',
  pounce: 'Pounce',
  rally: 'Rally',
  mend: 'Mend',
  relay: 'Relay',
  snare: 'Snare',
  thorns: 'Thorns',
}

/** One sentence for each field of a move's rule. */
const effects = {
  costs: { one: 'Costs 1 spark.', other: 'Costs {count} sparks.' },
  swaps: 'A waiting monster steps in, and takes any hit.',
  damage: 'Deals {amount}.',
  guards: 'Divides a hit by {divisor}.',
  thorns: 'Returns {amount} to an attacker.',
  pierces: 'Ignores Guard and Thorns.',
  interrupts: 'Goes early, and cancels a signature.',
  heals: 'Heals {amount}.',
  cures: 'Ends the status {status}.',
  jolts: {
    one: 'The opponent loses 1 spark.',
    other: 'The opponent loses {count} sparks.',
  },
  quakes: 'Deals {amount} to each waiting opponent.',
  relays: 'Then the next monster steps in.',
  earns: { one: 'Earns 1 spark.', other: 'Earns {count} sparks.' },
  once: 'Once a duel.',
  notTwice: 'Not twice running.',
}

const statuses = {
  burn: {
    name: 'Burning',
    meaning: 'It loses {burnDamage} health at the end of each round, for {burnRounds} rounds.',
    given: 'The target then loses {burnDamage} a round, for {burnRounds} rounds.',
  },
  soak: {
    name: 'Soaked',
    meaning: 'Its next hit deals {soak} less.',
    given: 'The target’s next hit deals {soak} less.',
  },
  snare: {
    name: 'Snared',
    meaning: 'It can’t Guard or Swap this round.',
    given: 'The target can’t Guard or Swap next round.',
  },
  rally: {
    name: 'Rallied',
    meaning: 'Its hits deal {rally} more until it leaves the ring.',
    given: 'Later hits deal {rally} more.',
  },
  poise: {
    name: 'Poised',
    meaning: 'Its next hit deals {poise} more.',
    given: 'Its next hit deals {poise} more.',
  },
}

const terms = {
  intent: {
    name: 'Shown move',
    meaning:
      'One side shows its move, and the other answers it. Nothing is hidden or left to chance, so each answer states its exact result.',
  },
  health: {
    name: 'Health',
    meaning:
      'At 0 a monster faints, and the next steps in. The side with nobody left loses. Health returns after the duel.',
  },
  power: { name: 'Power', meaning: 'What a Strike deals. Other moves add to it, or take from it.' },
  rank: {
    name: 'Rank',
    meaning:
      'A higher rank has more health and power. When two moves are equally quick, the lower rank goes first.',
  },
  sparks: {
    name: 'Sparks',
    meaning:
      'They pay for signatures. A team shares them, and holds {mostSparks} at most. Strike and Swap earn them.',
  },
  signature: {
    name: 'Signature',
    meaning:
      'A monster’s strongest move, which comes from its type. It costs sparks, and goes last.',
  },
  trick: {
    name: 'Trick',
    meaning: 'A free move that comes from a monster’s family. Each can use its own once a duel.',
  },
  matchup: {
    name: 'Matchup',
    meaning:
      'A hit deals {matchup} more against a type that it beats, and {matchup} less against one that beats it. A signature doubles that.',
  },
  order: {
    name: 'Order',
    meaning:
      'Swap goes first, then Guard and Thorns, then Pounce, then Strike and the other tricks, and signatures last. A tie goes to the lower rank, then to the shown move. A monster that faints first does nothing.',
  },
  dusk: {
    name: 'Dusk',
    meaning: 'From round {duskRound}, both monsters in the ring lose {duskDamage} health a round.',
  },
}

export const duel = { actions, effects, statuses, terms }
