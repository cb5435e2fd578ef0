/** The last page of Tansy's notebook, in her voice. */
export const ending = {
  title: 'Goodnight, valley',
  observed: 'Observed: {name}. One specimen.',
  notes: {
    starter: {
      one: 'Set out with {starter}, who turned out to be everybody.',
      other: 'Set out with {starter}, and came home knowing all {count} species.',
    },
    partner: {
      none: 'Seldom seen without {partner}.',
      one: 'Seldom seen without {partner}; they have won a duel together, and will tell you about it.',
      other:
        'Seldom seen without {partner}; they have won {count} duels together, and will tell you about each.',
    },
    route: 'Migration: {hills}.',
    evolutions: {
      one: 'Has helped a friend to grow up.',
      other: 'Has helped {count} friends to grow up.',
    },
    secrets: {
      one: 'Found a secret that I had missed.',
      other: 'Found {count} secrets that I had missed.',
    },
    requests: {
      one: 'Ran one errand for the village.',
      other: 'Ran {count} errands for the village, some of them sensible.',
    },
    gleaming: {
      one: 'Caught a gleaming monster. I am not jealous.',
      other: 'Caught {count} gleaming monsters. I am not jealous.',
    },
  },
  signed: 'Nobody will believe it. I have written it down anyway. Tansy.',
  goOn: 'Keep playing',
  again: 'See the ending again',
}
