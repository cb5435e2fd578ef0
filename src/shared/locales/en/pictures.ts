/** Pictures of one's own, and the files that carry them. */
export const pictures = {
  own: 'Own picture',
  mend: 'Picture lost',
  many: 'Add many pictures',
  dropHint: 'Drop one picture on a monster, or many to match them by file name.',
  lost: 'This monster’s picture is missing or damaged, so the game draws it instead. Choose the picture again, or remove it.',
  lostNotice: {
    one: 'The picture of {names} is missing or damaged, so the game draws it instead.',
    other:
      '{count} monsters have a missing or damaged picture, so the game draws them instead: {names}.',
  },
  andMore: '{count} more',
  editor: {
    title: 'A picture for {name}',
    invite: 'Choose a photo of a drawing, or drop one here. It can be a PNG, a JPEG or a WebP.',
    advice: 'Lay the paper flat in good light, with one monster on it and some room all round.',
    choose: 'Choose a file',
    chooseAnother: 'Choose another',
    remove: 'Remove picture',
    removed: '{name} is drawn by the game again.',
    working: 'Cutting it out…',
    result: 'How {name} will look',
    removesPaper: 'Remove the paper',
    removal: 'How much to remove',
    removalHint: 'Less keeps faint pencil. More clears smudges and lines.',
    ownTransparency: 'This picture has a clear background of its own, which is kept.',
    turn: 'Turn',
    flip: 'Flip',
    facing: 'The game’s monsters face left.',
    turned: 'Turned a quarter to the right.',
    flipped: 'Flipped from left to right.',
    cancel: 'Cancel',
    use: 'Use this picture',
    used: '{name} has a new picture.',
  },
  batch: {
    title: 'Adding pictures',
    progress: '{done} of {total}',
    stop: 'Stop',
    stopHint: 'If you stop, the pictures that are done stay. Undo takes them all back.',
    reportTitle: 'Pictures',
    added: {
      none: 'No monster has a new picture.',
      one: '1 monster has a new picture.',
      other: '{count} monsters have new pictures.',
    },
    stopped: {
      one: 'You stopped with 1 file to go.',
      other: 'You stopped with {count} files to go.',
    },
    unused: { one: '1 file was not used', other: '{count} files were not used' },
    matched: 'Matched',
    adjust: 'Adjust',
    adjustFor: 'Adjust the picture of {name}',
    unmatched: 'No monster has this name.',
    ambiguous: 'More than one monster has a name like this.',
    taken: 'Another file has already been matched to {name}.',
    done: 'Done',
  },
  sorting: {
    begin: { one: 'Choose its monster', other: 'Choose their monsters' },
    title: 'Whose picture is this?',
    progress: '{file} ({number} of {total})',
    noneFound: 'No monster has a name like that.',
    skip: 'Skip this one',
  },
  pack: {
    files: 'Grassy Fields rosters',
    export: 'For another player',
    exportHint: 'One file with everything, looks and pictures too. They import it in the game.',
    imported: '{name} is on your shelf.',
    arrivedWithout: {
      one: '1 monster’s picture was missing or damaged, so the game draws it instead.',
      other: '{count} monsters’ pictures were missing or damaged, so the game draws them instead.',
    },
    leftWithout: {
      one: '1 monster’s picture is missing or damaged, and was left out.',
      other: '{count} monsters’ pictures are missing or damaged, and were left out.',
    },
  },
}

export const pictureRefusals = {
  'photo-heic':
    'That is a HEIC photo, which the game can’t read. Export it as a JPEG from your photos app, or set an iPhone’s camera to Most Compatible and take it again.',
  'photo-other-kind':
    'That is not a PNG, JPEG or WebP picture. Save it as one of those, or take a screenshot of it.',
  'photo-damaged': 'That picture is damaged or incomplete. Copy it from where it came from again.',
  'photo-unreadable':
    'That could not be read. If it is a folder, open it and drop the pictures inside.',
  'photo-blank':
    'No drawing was found in that picture. Remove less of the paper, or take it closer up.',
  'photo-too-detailed':
    'That picture’s see-through parts are too speckled to store. Save it on a white background, and use that.',
  'photo-too-large': 'That file is larger than {most} MB. Save a smaller copy, and use that.',
  'photo-too-many-pixels':
    'That picture has {megapixels} megapixels, and the most is {most}. Save a smaller copy, and use that.',
  'too-many-pictures': 'A roster can have up to {most} pictures. Use fewer, or make two rosters.',
  'pack-too-large':
    'That file holds more than {most} MB, which is more than the game would ever export.',
  'roster-pack-damaged':
    'That roster file is damaged or incomplete. Ask for it to be exported again.',
  'roster-pack-newer':
    'A newer version of the game made that roster file. Update the game to open it.',
  'roster-pack-is-trainer': 'That file holds a trainer. Import it on the title screen.',
  'trainer-file-is-roster': 'That file holds a roster. Import it under Rosters.',
}
