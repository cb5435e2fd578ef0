export const help = {
  title: 'How to play',
  steps: {
    shop: {
      heading: 'Fill your bag',
      text: 'Catch Capsules are free. Classic has them at the shop, and in Adventure they refill by themselves.',
    },
    throw: {
      heading: 'Meet a monster',
      text: 'Each throw catches it, scares it off, or lets it break free. The odds you see are exact.',
    },
    party: {
      heading: 'Make friends',
      text: 'Six can travel with you, and any can be released. Everything is saved as you go.',
    },
    adventure: {
      heading: 'See the world',
      text: 'In Adventure, beat each guardian in a duel, choose your way on, and fill the index.',
    },
  },
  adventure: {
    title: 'In Adventure',
    tussles: {
      heading: 'Tussles',
      text: 'Your leader can tussle with a rare monster for up to three rounds, to raise the odds. If it faints, it flees.',
    },
    bond: {
      heading: 'Bond',
      text: 'Catches and duels that you share build a monster’s bond. Bond lets it duel at a higher rank, and evolve.',
    },
    research: {
      heading: 'Research',
      text: 'Each species has three small tasks in the index. Each one pays, and reveals a field note.',
    },
    habitats: {
      heading: 'Rules and secrets',
      text: 'Each habitat has a rule of its own, under the Next card, and a secret, in the Nearby list.',
    },
    guardians: {
      heading: 'Guardians',
      text: 'Each duels by a rule that you can read first. Trying again is free, and a win makes the catch certain.',
    },
    difficulty: {
      heading: 'Too hard, or too easy?',
      text: 'Change the difficulty of duels in Settings at any time. Nothing is lost by it.',
    },
  },
  controls: 'Controls',
  action: 'To',
  keyboard: 'Keyboard',
  gamepad: 'Gamepad',
  pad: {
    move: 'D-pad or left stick',
    confirm: 'Bottom button',
    back: 'Right button',
    pause: 'Start',
    mute: 'Select',
    dismiss: 'X',
  },
  move: 'Move',
  skip: 'Any key, click or button skips an animation. A number on a button is its key.',
}

export const about = {
  title: 'About Grassy Fields',
  open: 'About',
  version: 'Version {version}',
  what: 'An offline game. It sends nothing anywhere, and all its art and sound are made in code.',
  trademarks:
    'This is an unofficial fan project, not affiliated with or endorsed by any of these owners. Pocket Monsters, Pokémon and the monsters’ names are trademarks of Nintendo, Creatures Inc. and GAME FREAK inc. Frogger is a trademark of Konami.',
  openSaveFolder: 'Open save folder',
}
