/** A monster's own page at the ranch. */
export const bond = {
  heading: 'Bond',
  of: 'Bond: {bond} of {most}',
  grows: 'It grows with each catch that it leads, and each duel that it wins.',
  toRank: 'With {count} more, it can duel at rank {rank}.',
  toEvolve: 'With {count} more, it can evolve.',
  toFull: 'With {count} more, you are the best of friends.',
  full: 'You are the best of friends.',
  rank: 'Rank {rank}',
  ranks: 'Show it at',
  lockedRank: 'It needs more bond to duel at this rank.',
  taught: 'The tutor taught it this trick.',

  history: {
    heading: 'History',
    starter: 'Your very first companion.',
    starterOn: 'Your very first companion, chosen on {date}.',
    early: 'One of your early catches.',
    joinedAs: 'It joined you as {name}.',
    catches: { one: 'It has led 1 catch.', other: 'It has led {count} catches.' },
    duels: { one: 'It has won 1 duel.', other: 'It has won {count} duels.' },
    untold: 'Its first duel is still to be won.',
    finale: 'It helped to beat the legend.',
  },

  pet: 'Pet',
  petLabel: 'Pet {name}',
  /** What it does when petted, by how well it knows you. Any body can do each of them. */
  petted: {
    shy: {
      still: '{name} keeps very still, in case you stop.',
      sniff: '{name} checks your hand for berries, and forgives you.',
      pretend: '{name} pretends not to be enjoying this.',
      closer: '{name} has somehow got a little closer.',
    },
    fond: {
      lean: '{name} leans in with its whole weight.',
      spot: 'Left a bit. {name} says that’s the spot.',
      noise: '{name} makes a noise like a small kettle.',
      side: '{name} turns round, so that you can do the other side.',
    },
    devoted: {
      melt: '{name} has gone completely soft.',
      back: '{name} pets you back, as well as it can.',
      anywhere: '{name} would follow you anywhere, after five more minutes.',
      sigh: '{name} sighs. Everything is just as it should be.',
    },
  },
}
