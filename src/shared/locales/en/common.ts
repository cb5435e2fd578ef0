export const common = {
  product: 'Grassy Fields',
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  copied: 'Copied to the clipboard.',
  capsules: 'Capsules: {count}',
  party: 'Party: {count} of {most}',
  onScreen: 'Screen: {title}.',
  sentences: '{first} {second}',
  under: 'under {value}',
  over: 'over {value}',
}

export const monster = {
  strength: 'Strength: {value}',
  rarityOf: 'Rarity {rarity} of 5',
}

export const types = {
  Bug: 'Bug',
  Dragon: 'Dragon',
  Electric: 'Electric',
  Fighting: 'Fighting',
  Fire: 'Fire',
  Fairy: 'Fairy',
  Ghost: 'Ghost',
  Grass: 'Grass',
  Ground: 'Ground',
  Ice: 'Ice',
  Normal: 'Normal',
  Poison: 'Poison',
  Psychic: 'Psychic',
  Rock: 'Rock',
  Water: 'Water',
}

export const odds = {
  heading: 'With one throw',
  caught: 'Caught',
  fled: 'Flees',
  brokeFree: 'Breaks free',
  exactly: '{part} in {all}',
  spoken: 'Chance of a catch {caught}, of a flight {fled}.',
}

export const keys = {
  Enter: 'Enter',
  Space: 'Space',
  Escape: 'Esc',
  Backspace: 'Backspace',
  numpad: 'Num {key}',
}

export const letters = {
  show: 'On-screen keyboard',
  board: 'Letters',
  all: '1234567890abcdefghijklmnopqrstuvwxyz-',
  case: 'Change case',
  space: 'Space',
  erase: 'Erase a letter',
}
