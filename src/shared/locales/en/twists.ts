// A sentence takes its numbers from the twist's row in `game/duel/twists`. Only the player meets
// a guardian, so its rule says "you". Either side can carry a charm, so a charm's does not.

const guardians = {
  'wind-up': {
    name: 'Wind-up',
    meaning:
      'A rival’s signature deals {more} more unless you guard, and in the next round your hits on that rival deal {open} more.',
  },
  tide: {
    name: 'Tide',
    meaning:
      'The tide turns every {rounds} rounds: at high tide your hits deal {less} less, and at low tide your signatures deal {more} more.',
  },
  'stone-hide': {
    name: 'Stone Hide',
    meaning: 'Any hit of yours that comes to less than {under} deals {less} less.',
  },
  'hot-ground': {
    name: 'Hot Ground',
    meaning:
      'After {safe} rounds in the ring, your monster loses {amount} health each round until it leaves.',
  },
  mire: {
    name: 'Mire',
    meaning:
      'A move that your monster also made last round deals {less} less, and tricks that hit deal {more} more.',
  },
  'thin-air': {
    name: 'Thin Air',
    meaning:
      'Matchups count double in your hits, for better or worse, and from round {round} your monster loses {amount} health a round.',
  },
  echoes: {
    name: 'Echoes',
    meaning:
      'The rival team takes up each guardian’s rule for {rounds} rounds, in this order: {order}.',
  },
}

const charms = {
  'flint-shield': {
    name: 'Flint Shield',
    meaning: {
      by: 'sparks',
      one: 'Guard and Thorns earn 1 spark.',
      other: 'Guard and Thorns earn {sparks} sparks.',
    },
  },
  'burr-coat': {
    name: 'Burr Coat',
    meaning: 'An opponent that hits this team’s Guard or Thorns loses {amount} health.',
  },
  'coiled-spring': {
    name: 'Coiled Spring',
    meaning: 'Guard and Thorns leave a monster poised, so its next hit deals {poise} more.',
  },
  'moss-pillow': {
    name: 'Moss Pillow',
    meaning: 'Until dusk, Guard and Thorns heal {amount}.',
  },
  'evening-bell': {
    name: 'Evening Bell',
    meaning: 'From round {round}, the opponent in the ring loses {amount} health a round.',
  },

  tinderbox: {
    name: 'Tinderbox',
    meaning: 'Tricks that hit set the opponent burning, and then this team loses a spark.',
  },
  'hot-pepper': {
    name: 'Hot Pepper',
    meaning: 'An opponent that uses its signature on this team’s Guard or Thorns starts burning.',
  },
  wildfire: {
    name: 'Wildfire',
    meaning:
      'When an opponent leaves the ring burning, or faints as this team uses a signature, the next one starts burning.',
  },
  bellows: {
    name: 'Bellows',
    meaning:
      'A Strike straight after a Guard sets the opponent burning, and hits deal {more} more to a burning opponent.',
  },
  'toasting-fork': {
    name: 'Toasting Fork',
    meaning:
      'Until dusk, this team’s monster heals {amount} at the end of each round in which its opponent burns.',
  },

  'penny-whistle': {
    name: 'Penny Whistle',
    meaning: {
      by: 'costs',
      one: 'Signatures cost only 1 spark, but deal {less} less.',
      other: 'Signatures cost only {costs} sparks, but deal {less} less.',
    },
  },
  'firefly-jar': {
    name: 'Firefly Jar',
    meaning:
      'Hits deal {more} more while this team holds {sparks} sparks or more, after paying for the move.',
  },
  'lightning-rod': {
    name: 'Lightning Rod',
    meaning: {
      by: 'sparks',
      one: 'An opponent’s signature deals {less} less, and earns this team 1 spark.',
      other: 'An opponent’s signature deals {less} less, and earns this team {sparks} sparks.',
    },
  },
  'early-bird': {
    name: 'Early Bird',
    meaning: 'Signatures go straight after Pounce, ahead of any Strike, but deal {less} less.',
  },
  'skipping-stone': {
    name: 'Skipping Stone',
    meaning: 'Signatures also take {amount} health from each waiting opponent.',
  },

  'dust-cloud': { name: 'Dust Cloud', meaning: 'A Swap takes {amount} health from the opponent.' },
  'splash-boots': {
    name: 'Splash Boots',
    meaning:
      'A Swap soaks the opponent, so its next hit deals {soak} less, and then this team loses a spark.',
  },
  whetstone: {
    name: 'Whetstone',
    meaning:
      'Poised hits, such as the first after a Swap, deal {more} more on top of their usual {poise}.',
  },
  'picnic-basket': {
    name: 'Picnic Basket',
    meaning: 'Until dusk, each Strike heals this team’s waiting monsters by {amount}.',
  },
  'banana-skin': {
    name: 'Banana Skin',
    meaning: 'Every opponent that steps in loses {amount} health.',
  },

  'magic-hat': {
    name: 'Magic Hat',
    meaning: 'Until dusk, a monster gets its trick back when it steps in or uses its signature.',
  },
  'magpie-feather': {
    name: 'Magpie Feather',
    meaning: {
      by: 'sparks',
      one: 'Tricks earn 1 spark, and the opponent loses 1.',
      other: 'Tricks earn {sparks} sparks, and the opponent loses {sparks}.',
    },
  },
  'empty-pockets': {
    name: 'Empty Pockets',
    meaning: 'While a monster’s trick is spent, its Strike and signature deal {more} more.',
  },
  tripwire: {
    name: 'Tripwire',
    meaning:
      'Tricks and signatures take {amount} health from the opponent and snare it, so it can’t Guard or Swap next round.',
  },
  'spider-silk': {
    name: 'Spider Silk',
    meaning:
      'A Swap snares the opponent, and hits deal {more} more to a snared or soaked opponent.',
  },

  'nettle-tea': {
    name: 'Nettle Tea',
    meaning: 'Whenever this team’s monster in the ring heals, its opponent loses {amount} health.',
  },
  'honey-pot': {
    name: 'Honey Pot',
    meaning: 'Until dusk, this team’s monster heals {amount} when its opponent in the ring faints.',
  },
  'last-straw': {
    name: 'Last Straw',
    meaning: 'At half health or less, a monster’s hits deal {more} more.',
  },
  'tin-drum': {
    name: 'Tin Drum',
    meaning: {
      by: 'sparks',
      one: 'A monster that steps in for a fainted friend earns 1 spark and is poised, so its next hit deals {poise} more.',
      other:
        'A monster that steps in for a fainted friend earns {sparks} sparks and is poised, so its next hit deals {poise} more.',
    },
  },
  slingshot: {
    name: 'Slingshot',
    meaning: 'Hits deal {more} more for each rank that the opponent has above the attacker.',
  },
}

export const twists = {
  title: 'Special rules',
  own: 'Your team’s special rules',
  rival: 'The rival’s special rules',
  held: '{side} plays with {names}.',
  tide: {
    high: {
      label: { one: 'High tide, turning', other: 'High tide, {count} rounds' },
      sentence: {
        one: 'The tide is high, and turns after this round.',
        other: 'The tide is high for {count} rounds, counting this one.',
      },
    },
    low: {
      label: { one: 'Low tide, turning', other: 'Low tide, {count} rounds' },
      sentence: {
        one: 'The tide is low, and turns after this round.',
        other: 'The tide is low for {count} rounds, counting this one.',
      },
    },
  },
  echo: {
    label: { one: '{now}, then {next}', other: '{now} for {count}, then {next}' },
    sentence: {
      one: 'The echo is {now} this round, and {next} next.',
      other: 'The echo is {now} for {count} rounds, and then {next}.',
    },
  },
  each: { ...guardians, ...charms },
  families: {
    guard: 'Guard',
    burn: 'Burn',
    spark: 'Spark',
    swap: 'Swap',
    trick: 'Trick',
    heart: 'Heart',
  },
}
