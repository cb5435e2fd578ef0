/** Adventure's words for setting out and getting about. They are part of `adventure`. */
export const adventureField = {
  starter: {
    title: 'Choose your first companion',
    choose: 'Choose {name}',
    strongAgainst: 'Helps you catch {types}',
    naming: 'A nickname for {name}?',
    optional: 'Leave it empty to keep its own name.',
    go: 'Set off',
  },

  world: {
    menu: 'Menu',
    walk: 'Walk',
    toMenu: '{key}: menu',
    arcade: 'Arcade',
    walkHelp:
      'The direction keys walk while this has focus. Nearby lists all that you could walk to.',
    nearby: 'Nearby',
    travel: 'Travel',
    shop: 'Shop',
    ranch: 'Ranch',
    index: 'Index',
    board: 'Board',
    restock: 'Restock for {cost}',
    restockBuys: 'Restock buys {items}.',
    usualBag: 'Your bag is as you last packed it.',
    stocked: 'Nothing to restock',
    restocked: {
      one: 'Your bag is restocked. You have 1 coin left.',
      other: 'Your bag is restocked. You have {count} coins left.',
    },
    meet: 'Meet {name}',
    numbered: '{label} ({number})',
    forResearch: 'Research',
    forRequest: 'Request',
    rematch: 'Duel {name} again',
    pickUp: {
      berry: { one: 'Pick up 1 berry', other: 'Pick up {count} berries' },
      coins: { one: 'Pick up 1 coin', other: 'Pick up {count} coins' },
    },
    gate: 'The gate',
    doors: {
      shop: 'The shop',
      ranch: 'The ranch',
      board: 'The notice board',
      arcade: 'The arcade tent',
      expedition: 'Daily expedition',
      gauntlet: 'The Gauntlet',
    },
    lure: '{type} lure: {count} to come',
  },

  travel: {
    title: 'Where to?',
    here: 'You are here',
    closed: 'Not open yet',
    wayOn: 'You can go here next',
    secretFound: 'Secret found',
    village: 'Shop, ranch, board and arcade',
    caught: 'Caught: {part} of {all}',
    guardianOut: 'Its guardian is out!',
    arrived: 'You arrive: {place}.',
  },

  ways: {
    title: 'Which way next?',
    note: 'The others wait until this one’s guardian is caught. Guardians grow stronger as you go, whatever the order.',
    species: { one: '1 species lives here.', other: '{count} species live here.' },
    later: 'Decide later',
  },

  news: {
    found: {
      berry: { one: 'You found 1 berry.', other: 'You found {count} berries.' },
      coins: { one: 'You found 1 coin.', other: 'You found {count} coins.' },
    },
    gleamingNear: 'Something gleams nearby!',
    lureFaded: 'Your {type} lure has faded.',
    unlocked: 'New in the shop: {names}.',
    milestone: '{species} species caught! +{coins} coins',
    milestoneStar: {
      one: '{species} species caught! +{coins} coins and a Star Capsule',
      other: '{species} species caught! +{coins} coins and {count} Star Capsules',
    },
    achievement: {
      one: 'Achievement: {names}! +{coins} coins',
      other: 'Achievements: {names}! +{coins} coins',
    },
    research: 'There is a new field note on {names}! +{coins} coins',
    canEvolve: { one: '{names} is ready to evolve!', other: '{names} are ready to evolve!' },
    expedition: {
      one: 'The expedition is over, with 1 point. +{coins}',
      other: 'The expedition is over, with {count} points. +{coins}',
    },
    request: {
      one: 'A request is done, and {names} says thank you! +{coins} coins',
      other: '{count} requests are done, and {names} say thank you! +{coins} coins',
    },
    releasedOne: {
      by: 'coins',
      one: 'Goodbye, {name}! +1 coin',
      other: 'Goodbye, {name}! +{coins} coins',
    },
    releasedMany: 'Goodbye to {count} monsters! +{coins} coins',
    party: '{name} joined your party.',
    ranch: '{name} went to the ranch.',
    leader: '{name} now leads your party.',
  },
}
