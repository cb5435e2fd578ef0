export const saves = {
  unreadable: {
    damaged:
      '{name}’s save is damaged, and no backup can restore it. It has been left as it is, in the folder that starts {folder}.',
    'newer-version':
      '{name} was saved by a newer version, and has been left as it is. Update the game to play on.',
    unavailable: '{reason} {name}’s save can’t be read just now, and has been left as it is.',
  },
  unreadableNameless: {
    damaged:
      'The save in the folder that starts {folder} is damaged, and no backup can restore it. It has been left as it is.',
    'newer-version':
      'The save in the folder that starts {folder} is from a newer version. Update the game to play it.',
    unavailable:
      '{reason} The save in the folder that starts {folder} can’t be read just now, and has been left as it is.',
  },
  recovered: {
    restored:
      'A copy of {name}’s save was damaged or missing, and was restored from the other, of {time}.',
    differed:
      'The two copies of {name}’s save differed. One is in use, and the other was set aside.',
    altered:
      '{name}’s save was changed outside the game, and no sound copy is as recent. If it looks wrong, restore a backup.',
    backup:
      '{name}’s save was damaged or missing, and was restored from the backup of {time}. Play after that is not in it.',
    folder:
      '{name} was missing or damaged, and was brought back from a copy of the folder, of {time}.',
    'roster-restored':
      'A copy of {name}’s roster was damaged or missing, and was restored from the other.',
    'roster-differed':
      'The two copies of {name}’s roster differed. One is in use, and the other was set aside.',
    'roster-altered':
      '{name}’s roster was changed outside the game. It is in use, since there is no sound copy.',
  },
  otherSave: {
    later: 'A later save of {name} was found',
    another: 'Another save of {name} was found',
    laterNotice: 'A later save of {name} was found, of {time}.',
    anotherNotice: 'Another save of {name} was found, of {time}.',
    compare: 'Compare',
    compareNamed: 'Compare the saves of {name}',
    why: 'It may come from another computer or a copied folder. Which one do you want to play?',
    current: { heading: 'In use now', keep: 'Keep this one' },
    other: { heading: 'Found', keep: 'Switch to this one' },
    hint: 'Nothing is lost: the one that you don’t choose goes to the backups.',
    notNow: 'Not now',
    kept: {
      current: '{name} stays as before. The other save is in the backups.',
      other: '{name} goes on from the save that was found. The other is in the backups.',
      both: 'Each save of {name} is a trainer of its own.',
    },
  },
  progress: {
    species: { one: '1 species caught', other: '{count} species caught' },
    coins: { one: '1 coin', other: '{count} coins' },
    catches: { one: '1 catch', other: '{count} catches' },
    capsules: { one: '1 capsule', other: '{count} capsules' },
  },
  altered: 'Changed outside the game',
  settings: {
    restored: 'A copy of your settings was damaged, and was restored from the other.',
    differed:
      'The two copies of your settings differed. One is in use, and the other was set aside.',
    altered: 'Your settings were changed outside the game. Check that they are as you like them.',
    reset: 'Your settings were damaged, so they are back to the defaults.',
    'newer-version':
      'Your settings are from a newer version, and are left as they are. Changes last until you quit.',
    unavailable:
      'Your settings can’t be read just now, and are left as they are. Changes last until you quit.',
  },
  dismiss: 'Got it',
  lookAgain: 'Look again',
  openFolder: 'Open save folder',
  readOnly:
    '{cause} The game can’t save just now. You can look around, and play on once that is put right.',
  monsters: { none: 'No monsters', one: '1 monster', other: '{count} monsters' },
  details: '{rules} · {monsters}',
  playedAt: 'Played {time}',
  withParty: 'with {names}',
  noParty: 'with no monsters',

  backups: 'Backups of {name}',
  backupsHint: 'Go back to an earlier moment. What you have now is backed up first.',
  noBackups: 'No backups yet. The game makes them as you play.',
  reasons: {
    replaced: 'Before a restore',
    unchosen: 'The save that you didn’t choose',
    upgraded: 'Before an update',
  },
  restore: 'Restore',
  restoreFrom: 'Restore {time}',
  restoreQuestion: 'Go back to {time}?',
  restoreWarning: 'What you have now becomes a backup, so you can change your mind.',
  restored: '{name} is back at {time}.',

  export: 'Export',
  exportTrainer: 'Export a trainer',
  exportWhom: 'Who do you want to export?',
  exportHint: 'One file holds a whole trainer, to keep safe or to take to another computer.',
  exportNamed: 'Export {name}',
  fileName: 'trainer',
  exported: '{name} was exported to {file}.',

  import: 'Import',
  importTrainer: 'Import a trainer',
  imported: '{name} was imported.',
  namesake: 'You already have a trainer called {name}',
  namesakeHint: 'A trainer that you replace can be brought back for {days} days.',
  namesakes: '{count} trainers have this name. Replace takes only the one shown here.',
  here: 'On this computer',
  incoming: 'In the file',
  keepBoth: 'Keep both',
  replace: 'Replace',

  bin: 'Recently deleted',
  binHint: 'A deleted trainer waits here for at least {days} days.',
  binEmpty: 'Nobody is waiting here.',
  deleteHint: 'You can bring them back for {days} days.',
  deletedOn: 'Deleted {time}',
  bringBack: 'Bring back',
  bringBackNamed: 'Bring back {name}',
  broughtBack: '{name} is back.',

  trouble: {
    title: 'Something went wrong',
    safe: 'Your progress is saved. If the game looks stuck, reloading it loses nothing.',
    unsaved: 'Your saves are safe, but reloading would lose what you are in the middle of.',
    carryOn: 'Carry on',
    reload: 'Reload',
    toTitle: 'Title screen',
    openLog: 'Open the log',
  },
}

export const saveRefusals = {
  'save-failed':
    '{cause} The game could not save, so nothing has changed. Try again once that is put right.',
  'save-overtaken':
    'A later save of this trainer has arrived from somewhere else, so nothing has changed. Switch trainer to see both.',
  'save-unavailable':
    '{cause} That trainer’s save can’t be read just now. Try again once that is put right.',
  'folder-unavailable':
    '{cause} The game’s folder can’t be read just now. Try again once that is put right.',
  'no-such-save': 'That save can’t be read any more, so nothing has changed.',
  'no-such-trainer': 'That trainer’s save can’t be found. Choose another, or start a new one.',
  'no-such-backup': 'That backup can’t be read any more. Choose another.',
  'export-failed': '{cause} The trainer was not exported. Try again, or choose another place.',
  'import-failed':
    '{cause} The trainer was not imported. Copy the file to this computer and try again.',
  'not-a-trainer-file': 'That is not a whole trainer file. Choose one made by “Export”.',
  'trainer-file-damaged': 'That trainer file is damaged. Export the trainer again.',
  'trainer-file-newer': 'That trainer is from a newer version. Update the game to import it.',
  'trainer-file-too-large': 'A trainer file can be {most} MB at most, and that one is larger.',
}

/** Why work on a file failed. Each is a sentence that opens a message. */
export const diskCauses = {
  full: 'The disk is full.',
  short: 'The disk is full or failing: it took only part of the file.',
  held: 'Another program is using the file.',
  readOnlyDisk: 'The disk is read-only.',
  denied: 'The file or its folder is read-only, or you don’t have permission to use it.',
  missing: 'The file or its folder is not there.',
  folder: 'There is a folder where the file should be.',
  longName: 'The file’s name is too long.',
  tooLarge: 'There is more to store than the game could load again.',
  unsound: 'A fault in the game made a save that would not load again.',
  overtaken: 'A later save has arrived from somewhere else.',
  other: 'The disk reported an error ({code}).',
}
