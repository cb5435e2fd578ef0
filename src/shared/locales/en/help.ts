export const help = {
  title: 'How to play',
  steps: {
    shop: {
      heading: 'Fill your bag',
      text: 'Catch Capsules are free: at the shop in Classic, at any gate in Adventure.',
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
      text: 'In Adventure, catch each guardian to open the next habitat, and fill the index.',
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
