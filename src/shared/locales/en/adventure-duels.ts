export const partner = {
  lent: 'Lent for today',
  onLoan: 'Partner on loan: {name}',
  change: 'Change partner',
  question: 'Who should lead?',
  meaning: 'The leader tussles for you, and gains bond when you make a catch.',
  edges: { strong: 'Strong against it', even: 'An even match', weak: 'Weak against it' },
}

export const tussle = {
  open: 'Tussle',
  close: 'Other choices',
  best: 'Up to {chance} to catch it',
  noLikelier: 'Won’t make the catch likelier',
  roundsLeft: { none: 'No rounds left', one: '1 round left', other: '{count} rounds left' },
  how: 'Tire {name} out, and it is easier to catch. If it faints, it flees.',
  faints: 'It would faint and flee',
  over: 'The tussle is over. Time to throw!',
}

export const gains = {
  bond: '{names}: +{amount} bond',
  rank: '{name} can duel at a higher rank!',
  evolve: '{name} is ready to evolve!',
  research: {
    meet: 'Research: met {name}. +{coins} coins',
    'catch-again': 'Research: caught {name} again. +{coins} coins',
    win: 'Research: won with {name}. +{coins} coins',
    evolve: 'Research: saw {name} evolve. +{coins} coins',
  },
}

export const challenge = {
  entrances: {
    fields: 'The sunflowers turn to look. Something is taking a very long run-up.',
    lake: 'The water draws back from the shore, and then all of it comes in at once.',
    caves: 'Knock. Knock, knock. That boulder is knocking from the inside.',
    ridge: 'The ground is too hot to stand on. Somebody seems to like it that way.',
    marsh: 'It is on your left. It is on your right. It was never in either place.',
    summit: 'The wind drops, the clouds open, and the daylight starts to run out.',
    finale: 'Six lights gather in the dusk. Somebody shy peeps out between them.',
  },
  finale: 'The legend',
  team: 'Against you',
  health: '{health} health',
  prize: {
    catch: 'Win, and the catch is certain.',
    coins: { one: 'A win pays 1 coin.', other: 'A win pays {count} coins.' },
    free: 'Trying again is always free.',
  },
  tired: 'Your tries have tired them: they have {share} less health.',
  prepare: 'Choose your team',
  notNow: 'Not now',
  giveUp: {
    open: 'Give up',
    question: 'Give up this duel?',
    meaning: 'It costs nothing, and you can try again whenever you like.',
    stay: 'Keep duelling',
  },
  catchIt: 'Catch {name}',
  goOn: 'Go on',
  changeTeam: 'Change team',
  gentler: {
    open: 'Make it gentler',
    question: 'Try a gentler difficulty?',
    meaning: 'Duels become easier, and you can change back in Settings whenever you like.',
    yes: 'Try it gentler',
    no: 'Not yet',
  },
  forReal: 'Try it for real',
}
