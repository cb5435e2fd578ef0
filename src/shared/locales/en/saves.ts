export const saves = {
  unreadable: {
    damaged:
      'One trainer’s save is damaged, and so are its backups. It has been left as it is in the save folder.',
    'newer-version':
      'One trainer was saved by a newer version, and has been left as it is. Update the game to play it.',
    unavailable:
      'One trainer’s save can’t be read just now, and has been left as it is. Another program may be using it. ({reason})',
  },
  recovered: {
    roster: '{name}’s roster was damaged or missing, and was restored from its second copy.',
    'one-copy': 'A copy of {name}’s save was damaged or missing, and was restored from the other.',
    backup:
      '{name}’s save was damaged or missing, and was restored from the backup of {time}. Play after that is not in it.',
  },
  settings: {
    recovered: 'A copy of your settings was damaged, and was restored from the other.',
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
    'The game can’t save just now. You can look around, and play on once the disk has room and can be written to. ({cause})',
  monsters: { none: 'No monsters', one: '1 monster', other: '{count} monsters' },
  details: '{rules} · {monsters}',

  backups: 'Backups of {name}',
  backupsHint: 'Go back to an earlier moment. What you have now is backed up first.',
  noBackups: 'No backups yet. The game makes them as you play.',
  reasons: {
    replaced: 'Before a restore',
    upgraded: 'Before an update',
  },
  restore: 'Restore',
  restoreFrom: 'Restore {time}',
  restoreQuestion: 'Go back to {time}?',
  restoreWarning: 'What you have now becomes a backup, so you can change your mind.',
  restored: '{name} is back at {time}.',
  export: 'Export to a file',
  fileName: 'trainer',
  exported: '{name} was exported.',

  import: 'Import',
  importTrainer: 'Import a trainer',
  imported: '{name} was imported.',
  namesake: 'You already have a trainer called {name}',
  namesakeHint: 'A trainer that you replace can be brought back for {days} days.',
  here: 'On this computer',
  incoming: 'In the file',
  keepBoth: 'Keep both',
  replace: 'Replace',

  bin: 'Recently deleted',
  binHint: 'A deleted trainer waits here for at least {days} days.',
  binEmpty: 'Nobody is waiting here.',
  deleteHint: 'You can bring them back for {days} days.',
  deletedOn: 'Deleted {date}',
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
    'The game could not save, so nothing has changed. Check that the disk has room and that the save folder can be written to, then try again. ({cause})',
  'save-unavailable':
    'That trainer’s save can’t be read just now. Another program may be using it, so try again in a moment. ({cause})',
  'no-such-trainer': 'That trainer’s save can’t be found. Choose another, or start a new one.',
  'no-such-backup': 'That backup can’t be read any more. Choose another.',
  'export-failed': 'The file could not be written. Choose another place for it. ({cause})',
  'import-failed': 'That file could not be read. Copy it to this computer and try again. ({cause})',
  'not-a-trainer-file': 'That is not a whole trainer file. Choose one made by “Export to a file”.',
  'trainer-file-damaged': 'That trainer file is damaged. Export the trainer again.',
  'trainer-file-newer': 'That trainer is from a newer version. Update the game to import it.',
  'trainer-file-too-large': 'A trainer file can be {most} MB at most, and that one is larger.',
}

/** Causes that main gives for a failed save, where the system has none. */
export const writeProblems = {
  short: 'Only part of the file was written.',
  unimportable: 'The game could not have imported it again.',
  overtaken: 'The disk holds a later save than this window. Restart the game to load it.',
}
