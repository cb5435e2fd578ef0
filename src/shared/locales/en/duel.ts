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
      'A monster’s strongest move, which usually comes from its type. It costs sparks, and goes last.',
  },
  trick: {
    name: 'Trick',
    meaning:
      'A free move that usually comes from a monster’s family. Each can use its own once a duel.',
  },
  matchup: {
    name: 'Matchup',
    meaning:
      'A hit deals {matchup} more against a type that it beats, and {matchup} less against one that beats it. A signature doubles that. When two types beat each other, or a type beats itself, both deal more.',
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

const sides = {
  own: 'Your team',
  rival: 'The rival team',
  player: 'Player {number}',
  rivalMonster: 'Rival {name}',
  wildMonster: 'Wild {name}',
  playersMonster: 'Player {number}’s {name}',
}

const board = {
  round: 'Round {round}',
  duskIn: { one: 'Dusk in 1 round', other: 'Dusk in {count} rounds' },
  moves: 'Moves',
  swapTo: 'Swap to {name}',
  rank: 'Rank {rank}',
  explained: '{name}: {meaning}',
  showsCaption: '{name} shows',
  toShow: 'Player {number}, show a move',
  toAnswer: 'Player {number}, answer',
  skip: 'Press anything to skip.',
  log: 'Log',
  emptyLog: 'No round has been played yet.',
  glossary: 'Rules',
  ideas: 'How a duel works',
  movesAt: 'Moves, for a monster with {power} power',
  statuses: 'Statuses',
  controls:
    'Number keys play the moves, and arrow keys read each result first. Press {key} to hear the position, or a pad’s left shoulder button.',
}

/** The position, as it is spoken. */
const position = {
  round: 'Round {round}.',
  dusk: 'It is dusk.',
  health: '{name} has {health} of {most} health.',
  card: 'It is of type {type} and rank {rank}, with {power} power.',
  moves: 'Its signature is {signature}, and its trick is {trick}.',
  movesSpent: 'Its signature is {signature}, and it has used its trick.',
  status: '{status}: {meaning}',
  burnLeft: { one: '1 round is left.', other: '{count} rounds are left.' },
  waiting: '{name} waits with {health} health.',
  fainted: '{name} has fainted.',
  sparks: {
    none: '{side} has no sparks.',
    one: '{side} has 1 spark.',
    other: '{side} has {count} sparks.',
  },
  strong: '{name} is strong against {other}.',
  bothStrong: '{name} and {other} are strong against each other, so both hit harder.',
  shows: '{name} shows {action}.',
  showsHit: '{name} shows {action}, for {amount}.',
  showsHeal: '{name} shows {action}, to heal {amount}.',
  showsThorns: '{name} shows {action}, to return {amount}.',
  showsSwap: '{name} shows Swap, to {newcomer}.',
  toShow: 'Player {number}, show a move.',
  toAnswer: 'Player {number}, answer it.',
}

/** What a move will do. */
const forecast = {
  of: '{move}: {result}',
  takes: '{name} takes {amount}, leaving {after}.',
  gains: '{name} gains {amount}, reaching {after}.',
  nets: '{name} heals {healed} and takes {taken}, leaving {after}.',
  stays: '{name} stays at {after}.',
  faints: '{name} faints.',
  unanswered: 'It deals {amount} if nothing stops it.',
  arrives: 'It steps in with {health} health.',
  wins: 'This wins the duel.',
  loses: 'This loses the duel.',
  draws: 'This draws the duel.',
  sparks: 'Your sparks are then {own}, and theirs {theirs}.',
  working: 'Its hit here is {total} ({parts}).',
  includes: {
    burn: 'The result includes burning.',
    dusk: 'The result includes the dusk.',
    twists: 'The result includes {names}.',
  },
  parts: {
    power: '{amount} power',
    action: '{amount} for the move',
    matchup: '{amount} for the matchup',
    rally: '{amount} rallied',
    poise: '{amount} poised',
    soak: '{amount} soaked',
    twist: '{amount} for {twist}',
    least: '{amount} so that it hurts',
    guard: '{amount} guarded',
  },
  marks: {
    wins: 'Wins!',
    loses: 'Loses',
    draws: 'Draws',
    faints: 'Faints',
    healed: 'Heals {amount}',
    bench: '{amount} waiting',
  },
}

const refusals = {
  'needs-sparks': 'It needs {costs} sparks, and the team has {sparks}.',
  'trick-used': 'It has been used in this duel.',
  'guarded-last-round': 'It can’t be used twice running.',
  snared: 'A snared monster can’t do this.',
  fainted: 'It has fainted.',
}

/** What happened. */
const events = {
  act: '{name} uses {action}.',
  guard: '{name} guards.',
  cancel: {
    pounce: '{name} is pounced on, and loses its {action}.',
    jolt: '{name} can’t afford {action} after the jolt, and strikes instead.',
    faint: '{name} never gets to use {action}.',
  },
  hit: {
    none: '{name} takes {amount}, leaving {health}.',
    held: '{name} blocks, and takes {amount}, leaving {health}.',
    pierced: '{name} takes {amount} through its guard, leaving {health}.',
  },
  hurt: {
    thorns: '{name} takes {amount} from the thorns, leaving {health}.',
    quake: '{name} takes {amount} from the quake, leaving {health}.',
    burn: '{name} burns for {amount}, leaving {health}.',
    twist: '{name} loses {amount}, leaving {health}.',
    dusk: '{name} loses {amount} to the dusk, leaving {health}.',
  },
  heal: '{name} heals {amount}, reaching {health}.',
  jolted: { one: '{side} loses 1 spark.', other: '{side} loses {count} sparks.' },
  sparked: { one: '{side} earns 1 spark.', other: '{side} earns {count} sparks.' },
  twist: '{twist} takes effect.',
  twistAdds: '{twist} adds {amount}.',
  twistTakes: '{twist} takes off {amount}.',
  restore: '{name} gets its trick back.',
  status: {
    burn: '{name} is burning.',
    soak: '{name} is soaked.',
    snare: '{name} is snared.',
    rally: '{name} is rallied.',
    poise: '{name} is poised.',
  },
  burnEnds: '{name} stops burning.',
  faint: '{name} faints.',
  swap: '{from} swaps with {name}.',
  enter: '{name} steps in.',
  dusk: 'Dusk falls.',
  foiled: 'Stopped!',
}

const result = {
  won: 'You win!',
  lost: 'You lose this one.',
  draw: 'It’s a draw.',
  playerWon: 'Player {number} wins!',
  rounds: { one: 'The duel took 1 round.', other: 'The duel took {count} rounds.' },
  rematch: 'Rematch, sides swapped',
  again: 'Try again',
  replay: 'Play again',
  nextLesson: 'Next lesson',
  leave: 'Leave',
  practice: 'Practice',
  practiceNote: 'This duel was taken back to an earlier round, so it is practice.',
}

const turningPoint = {
  ask: 'Where did it turn?',
  searching: 'Looking back…',
  title: 'It turned in round {round}',
  played: 'You answered with {move}.',
  better: 'Another answer could still have won. A duel that is taken back is practice.',
  reveal: 'Which answer?',
  answer: '{move} leads to a win, if the right answers follow.',
  retry: 'Try from here',
  none: 'No win was found from any round. These teams may be badly matched, so try another team, or swap sides.',
}

const replay = {
  introduction: 'This is a replay. Step through it, and read what each other move would have done.',
  played: 'The move played here was {move}.',
  conceded: 'The duel was conceded here.',
  won: 'The challenger wins!',
  lost: 'The rival team wins.',
  next: 'Play on',
  back: 'Step back',
  again: 'Watch again',
}

const lessons = {
  goal: 'Goal: win from here.',
  hint: 'Hint',
  tryMove: 'Try {move}.',
  strayed: 'This is off the lesson’s path. Play on, or start again.',
  restart: 'Start again',
  ideas: {
    guard:
      'You can see a big hit coming. Guard it, and hit back once the rival’s sparks are spent.',
    sparks: 'Each Strike earns a spark, and sparks pay for your signature, which hits far harder.',
    order:
      'A signature goes last, and a monster that faints first does nothing. Use yours while you can still take a hit.',
    swap: 'A Swap earns sparks, and the newcomer takes the hit. Bring in a type that resists it, then use its signature.',
    pounce: 'Pounce goes early, and cancels a signature. Save it for the moment that matters.',
    snare:
      'You are burning, so one Guard would outlast you. A snared rival can’t Guard or Swap: snare it, then finish it.',
  },
}

export const duel = {
  actions,
  effects,
  statuses,
  terms,
  sides,
  board,
  position,
  forecast,
  refusals,
  events,
  result,
  turningPoint,
  replay,
  lessons,
}
