export const saves = {
  damaged: 'One trainer’s save is damaged. It has been left as it is in the save folder.',
  'newer-version': 'One trainer was saved by a newer version. Update the game to play it.',
}

export const saveRefusals = {
  'save-failed':
    'The game could not save, so nothing has changed. Check that the disk has room and that the save folder can be written to, then try again. ({cause})',
  'no-such-trainer': 'That trainer’s save can’t be found. Choose another, or start a new one.',
}
