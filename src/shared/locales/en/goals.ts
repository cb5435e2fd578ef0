/** The next thing to do in Adventure. */
export const goals = {
  heading: 'Next',
  'choose-starter': 'Choose your first companion.',
  'finish-duel': 'Finish your duel.',
  'choose-habitat': 'The path forks. Choose where to go next.',
  'make-room': 'Your ranch is full. Release some monsters to make room.',
  'finish-expedition': 'Catch what you can with today’s bag.',
  evolve: '{from} is ready to evolve.',
  'try-expedition': 'Today’s expedition is ready.',
  'answer-requests': 'The village has more requests for you.',
  lessons: {
    meet: 'Walk up to a monster, or click on it, to meet it.',
    throw: 'Throw a capsule! The odds you see are exact.',
    'pick-up': 'Berries and coins lie about. Walk over one to pick it up.',
    silhouettes: 'A shadow is a species that you have never seen. Go and meet one!',
    tussle: 'When you meet a rare monster, tussle with it before you throw.',
    bond: 'Your leader gains bond with every catch. With enough, it can evolve.',
    research: 'Catch a species for the second time, and its research pays.',
    berry: 'Offer a monster a berry. It is then half as likely to flee.',
    shop: 'You have coins to spend. The village shop has stronger capsules.',
    request: 'Villagers pay for catches. See what they ask on the notice board.',
    party: 'Your party helps against the types it beats. Swap members at the ranch.',
  },
  actions: {
    travel: 'Go there',
    open: 'Show me',
  },
}
