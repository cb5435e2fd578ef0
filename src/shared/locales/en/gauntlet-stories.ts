// These set the scene. What a choice does is worded from its effects, so no number belongs here.

/** `gist` is what the map says of the stop. */
export const stories = {
  draft: {
    text: 'Volunteers are queuing at the start. Each has been told that it will be a nice walk.',
    charm: 'Nobody sets out without a charm. They have all been in somebody’s pocket.',
  },
  reward: {
    title: 'The spoils',
    /** One for each duel before the guardian. */
    after: {
      first: 'The beaten team would like it known that they are available.',
      second: 'The beaten team say that they were always secretly on your side.',
      third: 'One of the beaten team has already packed.',
      fourth: 'The beaten team ask, in a general way, what your lunches are like.',
      fifth: 'The beaten team have formed a queue, and are arguing about the front of it.',
      sixth: 'The beaten team have brought references. They wrote each other’s.',
      seventh: 'The beaten team have heard of you, and thought you would be taller.',
      eighth: 'The beaten team have always wanted to see a guardian, ideally from behind you.',
    },
  },
  camp: {
    gist: 'Rest to win back a life, or train one member.',
    text: 'Somebody has left a tent up and the kettle on. There is time for a good sleep or a good drill, but not for both.',
  },
  pedlar: {
    gist: 'Spend acorns on charms, a tonic or a life.',
    text: '“Everything on this cart fell off another cart. Acorns only. I have an arrangement with a squirrel.”',
    thanks:
      '“A wonderful choice. I nearly kept it myself. Anything else, while you still have pockets?”',
  },
  tutor: {
    gist: 'One member trades its trick for another, and gains health.',
    text: '“They say you can’t teach an old monster new tricks. They haven’t tried it with a diagram. One pupil only, and no chewing the chalk.”',
  },
  'wishing-well': {
    title: 'Wishing well',
    gist: 'Pay acorns for a charm, or fish some out.',
    text: 'A notice says WISHES GRANTED, SUBJECT TO STOCK. The bottom is thick with other people’s acorns, and the bucket is right there.',
  },
  'rope-bridge': {
    title: 'Rope bridge',
    gist: 'Pay a life for two charms, or go round for a little health.',
    text: 'Two charms glitter on the far side. The bridge has most of its planks, and a sign that just says SORRY.',
  },
  stray: {
    title: 'Stray',
    gist: 'Pay acorns for a strong recruit, or picnic for a little health.',
    text: 'Something large is sitting on your picnic, and looking as if it has always been one of the family.',
  },
  magpie: {
    title: 'Magpie',
    gist: 'Trade one of your charms for two others, or sell it.',
    text: 'A magpie has seen one of your charms, and can now think of nothing else. It is a dreadful haggler. It has already doubled its own offer.',
  },
  'hot-spring': {
    title: 'Hot spring',
    gist: 'Health for the whole team, or acorns.',
    text: 'The water is warm, smells of eggs, and is said to cure everything. The duck arrived with a cough, and is now a tenor.',
  },
  whetstone: {
    title: 'Whetstone',
    gist: 'One member trades health for power, or just gains health.',
    text: 'A grindstone stands by the road, for the use of anyone with claws, horns or a blunt manner. It has two speeds: “gentle” and “are you sure?”',
  },
  orchard: {
    title: 'Orchard',
    gist: 'One member trades power for a lot of health, or you gather acorns.',
    text: 'There are enough apples here for the whole team, or for one of them. Somebody is already wearing a napkin.',
  },
  'standing-stone': {
    title: 'Standing stone',
    gist: 'A new signature and more power for one member, or a life back.',
    text: 'The stone has stood here for five thousand years, humming. Scholars believe that it has forgotten the words.',
  },
}

export const deeds = {
  rest: 'Sleep till noon',
  train: 'Drill till dusk',
  'buy-life': 'Buy a lucky sock',
  'buy-tonic': 'Buy a round of tonic',
  wish: 'Make a wish',
  fish: 'Lower the bucket',
  cross: 'Cross it anyway',
  'go-round': 'Take the bracing detour',
  adopt: 'Bribe it to come along',
  picnic: 'Eat round it',
  trade: 'Swap',
  sell: 'Name a silly price',
  bathe: 'Everybody in',
  bottle: 'Bottle it and sell it',
  sharpen: 'Yes, we are sure',
  polish: 'A gentle buff',
  feast: 'Let one eat the lot',
  gather: 'Look under the oak instead',
  touch: 'Hum along',
  shelter: 'Nap in its shade',
  leave: 'Walk on',
}
