/** Words that main shows by itself, outside the page. */
export const desktop = {
  game: '&Game',
  view: '&View',
  settings: 'Settings…',
  openSaveFolder: 'Open save folder',
  howToPlay: 'How to play',
  about: 'About Grassy Fields',
  'bad-seed': '--seed takes a whole number from 0 to 4294967295, as in --seed 7.',
  'bad-user-data': '--user-data-dir takes a folder, as in --user-data-dir=my-saves.',
}
