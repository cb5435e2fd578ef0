export const rosters = {}

export const rosterRefusals = {
  'roster-empty': 'The roster file has no monsters in it. Reinstall the game to restore it.',
  'roster-bad-row':
    'Line {line} of the roster file is not Name,Type,Strength,Rarity. Correct it and try again.',
  'roster-repeated-name': 'Line {line} of the roster file repeats a name. Change it and try again.',
  'roster-not-utf8': 'Line {line} of the roster file is not UTF-8. Save it as UTF-8 and try again.',
}
