export const duelSetup = {
  duel: 'Duel',
  resume: 'Resume duel',
  lessons: {
    guard: 'Brace yourself',
    sparks: 'Save up sparks',
    order: 'Get in first',
    swap: 'Call a friend',
    pounce: 'Cut it short',
    snare: 'No way out',
  },
  levels: { greedy: 'Hasty Pip', careful: 'Steady Moss', search: 'Cunning Sage' },
  players: { 0: 'Player 1', 1: 'Player 2' },
  news: {
    restored: 'A copy of your duels was damaged, and was restored from the other.',
    differed: 'The two copies of your duels differed. One is in use, and the other was set aside.',
    altered:
      'Your duels were changed outside the game. Check that your teams are as you left them.',
    reset:
      'Your duels, lessons and teams were damaged. The files were set aside, and you start afresh.',
    outdated:
      'The rules of duels have changed, so your last duel can’t go on. Your teams are kept.',
    'newer-version':
      'Your duels are from a newer version, and are left as they are. What you play here lasts until you quit.',
    unavailable: 'Your duels can’t be read just now, and are left as they are.',
  },
}

export const duelSetupRefusals = {
  'no-duel': 'There is no duel under way. Start one from the duel menu.',
  'duel-unfinished': 'A duel is still under way. Finish it first.',
  'duel-over': 'That duel is over. Start another.',
  'duel-moved-on': 'The duel had already moved on, so that press was ignored.',
  'duel-illegal-move': 'That move can’t be made just now. Choose another.',
  'no-monsters': 'That trainer has no monsters yet. Catch one, or choose a roster.',
  'team-repeats': '{name} is already in the team. Choose a different monster.',
  'team-stranger': '{name} is no longer among these monsters. Choose another.',
  'team-over-cap': 'Those ranks total {total}, and the cap is {cap}. Choose a lower rank.',
  'team-too-small': 'This team needs {size} in all. Choose more monsters.',
  'team-too-large': 'This team has room for {size} in all. Take a monster out first.',
  'too-many-teams': 'You can keep {most} teams for these monsters. Delete one first.',
}
