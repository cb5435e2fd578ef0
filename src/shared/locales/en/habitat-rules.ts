export const habitatRules = {
  company: {
    name: 'Good company',
    text: 'Monsters here relax among their own type. For each other one of that type in view, throws miss {percent} less often.',
  },
  tide: {
    name: 'The tide',
    text: 'At low tide, throws miss {percent} less often. At high tide, a catch pays {coinsTimes} times the coins. It turns every {every} encounters.',
    low: { one: 'Low tide, for 1 more encounter', other: 'Low tide, for {count} more encounters' },
    high: {
      one: 'High tide, for 1 more encounter',
      other: 'High tide, for {count} more encounters',
    },
  },
  hush: {
    name: 'Hush',
    text: 'While the Caves are quiet, throws miss {percent} less often. A tussle echoes, and spoils the quiet for the next encounter.',
    quiet: 'All is quiet',
    echoing: 'Still echoing',
  },
  heat: {
    name: 'Too hot to stand',
    text: 'Your leader goes to the back of the party after each encounter, but a catch gives it {bond} bond.',
  },
  appetite: {
    name: 'Always hungry',
    text: 'Berries lie everywhere, and after one, throws miss {percent} less often. Rare monsters stay for one throw fewer.',
  },
  rope: {
    name: 'Roped together',
    text: 'The whole party gains bond from a catch. For each member whose type beats the monster’s, throws miss {percent} less often.',
  },
}

export const secrets = {
  tag: 'Secret',
  ready: 'Ready',
  notYet: 'Not yet',
  emptied: 'You have already collected what was here.',
  coins: { one: '1 coin', other: '{count} coins' },
  stars: { one: '1 Star Capsule', other: '{count} Star Capsules' },
  bond: '{count} bond for each of your party',
  visitor: 'A gleaming visitor, who waits nearby',
  treasure: 'What you found',

  'hollow-oak': {
    name: 'The hollow oak',
    hint: 'There is a very small door, and a very small sign: “No strangers. Good friends may knock.”',
    measure: 'Your leader’s bond',
    act: 'Knock',
    opened:
      'Your leader knocks. There is some whispering, a long sound of bolts, and the door swings wide.',
  },
  'sunken-boat': {
    name: 'The sunken boat',
    hint: 'There is a chest on board. You could wade out to it, if somebody took away some of the Lake.',
    measure: 'Low tide',
    act: 'Wade out',
    opened:
      'Inside are the ferry fares of a hundred years, and one extremely old sandwich. You leave the sandwich.',
  },
  'singing-crystal': {
    name: 'The singing crystal',
    hint: 'It sings only for somebody that it knows, and never while a tussle is still echoing.',
    measure: 'Encounters here, once the echoes have stopped',
    act: 'Listen',
    opened: 'It clears its throat, and holds one note until things drop out of the ceiling.',
  },
  'cold-forge': {
    name: 'The cold forge',
    hint: 'Over the hearth is carved: “It takes all sorts.” The bellows have a surprising number of handles.',
    measure: 'Different types in your party',
    act: 'Work the bellows',
    opened:
      'Everybody takes a handle, and no two pull the same way. It turns out that this is how it works.',
  },
  'wisp-lantern': {
    name: 'The wisp’s lantern',
    hint: 'Somebody in there is too hungry to shine. It does not eat berries, but it loves the smell of a great many.',
    measure: 'Berries in your bag',
    act: 'Open your bag',
    opened:
      'The wisp takes one long sniff and lights up the Marsh. Somebody has been waiting for that light.',
  },
  cairn: {
    name: 'The cairn',
    hint: 'Each stone was carried up by friends from all over the valley. The top one is still to be lifted.',
    measure: 'Habitats that your party comes from',
    act: 'Lift the stone',
    opened:
      'The Summit is now a little higher. The tin underneath says: “For whoever finishes it.”',
  },
}
