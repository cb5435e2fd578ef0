export const difficulty = {
  legend: 'Difficulty of duels',
  names: { gentle: 'Gentle', fair: 'Fair', fierce: 'Fierce' },
  gentle: 'Opponents are weaker and careless, and tire quickly each time that you lose.',
  fair: 'Opponents give you a proper duel, and tire a little each time that you lose.',
  fierce: 'Opponents are hardier and sharper, and never tire.',
  anyTime: 'You can change it in Settings at any time.',
  nextDuel: 'A duel that is under way stays as it began.',
}
