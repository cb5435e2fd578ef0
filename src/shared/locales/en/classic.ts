export const camp = {
  title: '{name}’s camp',
  menu: 'Menu',
  explore: 'Explore the Grassy Fields',
  release: 'Release monsters',
  shop: 'Enter the shop',
  stats: 'Trainer stats',
  quit: 'Quit',
  index: 'Monster index',
  switchTrainer: 'Switch trainer',
  toShop: 'Go to the shop',
  toRelease: 'Choose who leaves',
  hints: {
    firstShop: 'What a day to meet a monster! First I need capsules, and the shop has them free.',
    firstExplore: 'My bag is packed. Time to explore and find my first monster!',
    shop: 'My bag is empty. A trip to the shop will fix that.',
    release: 'Six friends, and the camp is full! To meet more, I’d have to let one go.',
    explore: 'I can hear something rustling out there…',
  },
}

export const encounter = {
  title: 'An encounter',
  throw: 'Throw a Catch Capsule',
  run: 'Run',
  rustle: 'Something stirs in the grass…',
  appeared: 'A wild {name} appeared!',
  firstHint: 'Throw a capsule to try for your first catch.',
  threw: 'You throw a capsule…',
  brokeFree: '{name} broke free!',
  caught: 'You caught {name}!',
  fled: '{name} fled!',
  ran: 'You ran from {name}.',
  outOfCapsules: '{name} broke free, and wandered off.',
  'party-full': 'Your party is full, so you head back to camp.',
  'no-capsules': 'You are out of capsules, so you head back to camp.',
}

export const shop = {
  title: 'The Capsule Shop',
  keeper: 'The keeper',
  product: 'Catch Capsule',
  price: 'Free',
  blurb: 'Grown on the old oak. A bag holds {most}.',
  amount: 'Capsules to buy',
  fewer: 'One fewer',
  more: 'One more',
  buy: 'Buy',
  welcome: 'Come in, come in! How many can I pack for you?',
  firstWelcome: 'A new trainer! Capsules are free here, so fill that bag right up.',
  full: 'That bag is fit to burst. Off you go, the fields are waiting!',
  sold: {
    one: 'One capsule, there you are. Good luck out there!',
    other: '{count} capsules, there you are. Good luck out there!',
  },
  sorry: 'Oh dear, I can’t pack that.',
}

export const release = {
  title: 'Time to say goodbye',
  prompt: 'Who is going back to the wild?',
  nobody: 'Everyone is back in the wild. Catch more by exploring.',
  choose: 'Release {name}',
  question: 'Release {name}?',
  warning: '{name} will go back to the wild. You can undo it until your next action.',
  keep: 'Keep',
  confirm: 'Release',
  goodbye: 'Goodbye, {name}! Take care out there.',
  undo: 'Undo release',
  undoOffered: 'This screen has an Undo release button.',
  undoes: {
    one: 'Brings {name} back, until your next action.',
    other: 'Brings {count} monsters back, until your next action.',
  },
  undone: { one: '{name} is back with you.', other: '{count} monsters are back with you.' },
}

export const stats = {
  title: 'Your trainer card',
  catches: 'Caught so far: {count}',
  monsters: 'Monsters',
  emptySlot: 'Room for a friend',
  copy: 'Copy as text',
}

export const classicIndex = {
  moreTypes: 'More types (page {page} of {pages})',
  title: 'Monster index',
  types: 'Type',
  all: 'All',
  count: { none: 'no monsters', one: '1 monster', other: '{count} monsters' },
  copy: 'Copy this list',
  inParty: 'In your party',
  appears: 'Appears in {chance} of encounters.',
}
