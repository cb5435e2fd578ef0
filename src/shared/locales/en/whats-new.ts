/** For a trainer who began before the guardians duelled. */
export const whatsNew = {
  title: 'While you were away',
  kept: 'Everything that you had is still yours.',
  essence: {
    bond: 'Your {essence} essence has become {bond} bond.',
    coins: {
      by: 'coins',
      one: 'Your {essence} essence has become 1 coin.',
      other: 'Your {essence} essence has become {coins} coins.',
    },
    both: {
      by: 'coins',
      one: 'Your {essence} essence has become {bond} bond and 1 coin.',
      other: 'Your {essence} essence has become {bond} bond and {coins} coins.',
    },
  },
  duels: {
    heading: 'Guardians duel',
    text: 'Even those that you have caught. Rare monsters can be tussled, in place of sneaking.',
  },
  bond: {
    heading: 'Partners grow',
    text: 'Shared catches and duels build bond, and bond is how monsters evolve.',
  },
  habitats: {
    heading: 'There is more to find',
    text: 'Each habitat has a rule and a secret, and each species has field notes to earn.',
  },
  people: {
    heading: 'The village has people',
    text: 'They have a mystery, too. Your journal has the story so far.',
  },
  close: 'Let’s go',
}
