const SAVE_AGAIN =
  'Open it in your spreadsheet program, save it as .xlsx or CSV, and use that file.'

export const rosters = {
  title: 'Rosters',
  builtIn: 'Grassy Fields',
  count: { one: '{count} monster', other: '{count} monsters' },
  typeCount: { one: '{count} type', other: '{count} types' },
  name: 'Roster name',
  nameTaken: 'Another roster has this name. You can still use it.',
  choice: 'Monsters',
  choose: 'Which monsters?',
  atLine: 'Line {line}: {text}',
  atMonster: 'Line {line} ({name}): {text}',
  suggested: '{text} Did you mean “{value}”?',
  numberedColumn: 'Column {number}',
  setting: '{label}:',
  done: 'Done',

  shelf: {
    list: 'Your rosters',
    invite: 'Bring your own monsters',
    how: 'Type a few rows in any spreadsheet. Every monster gets a portrait.',
    drop: 'Drop the file here, or',
    import: 'Import a file',
    paste: 'Paste cells',
    pasted: 'Pasted monsters',
    template: 'Get a template',
    create: 'Start from scratch',
    size: '{monsters} · {types}',
    builtIn: 'Comes with the game',
    savedAt: 'Saved {time}',
    play: 'Play',
    editWord: 'Edit',
    exportWord: 'Export',
    playOn: 'Play with {name}',
    edit: 'Edit {name}',
    copy: 'Edit a copy of {name}',
    copyName: 'My monsters',
    export: 'Export {name}',
    exported: 'Exported to {file}.',
    delete: 'Delete {name}',
    deleteQuestion: 'Delete {name}?',
    deleteWarning: 'The roster leaves this list. Trainers who started on it keep all its monsters.',
    deleteHint: 'You can bring it back from Recently deleted.',
    binHint: 'A deleted roster waits here until you want it back.',
    binEmpty: 'No roster is waiting here.',
    confirmDelete: 'Delete',
    deleted: '{name} was deleted.',
    saved: 'Roster saved.',
    nameless: 'Roster {folder}',
    damaged: '“{name}” is damaged. It has been left as it is in the rosters folder.',
    'newer-version': '“{name}” was saved by a newer version. Update the game to use it.',
    unavailable: '{reason} “{name}” can’t be read just now, and has been left as it is.',
    restored: 'A copy of “{name}” was damaged or missing, and was restored from the other.',
    differed: 'The two copies of “{name}” differed. One is in use, and the other was set aside.',
    found: 'A later copy of “{name}” was found, and is here as a roster of its own.',
    altered: '“{name}” was changed outside the game. Check that it is as you left it.',
  },

  preview: {
    title: 'New arrivals',
    reading: 'Reading {file}…',
    monsters: 'Monsters in the file',
    facts: '{type} · {strength}',
    choices: 'How the file is read',
    summary: '{monsters}. {findings}.',
    columns: 'Columns',
    outline: 'What the file holds',
    missing: 'Choose…',
    none: 'None',
    ask: 'Which column holds what? Answer each “Choose…”, and your monsters appear.',
    nobody: 'No row is a monster yet. Fix the rows, or choose other columns.',
    whichColumn: 'Column for: {field}',
    sumHint: 'Choose one column, or several to add them up.',
    encoding: 'Encoding',
    whichEncoding: 'How are the letters stored?',
    encodingHint: 'If names look garbled, choose the language that the file was written in.',
    findings: '{problems}, {notes}',
    problems: { none: 'No problems', one: '{count} problem', other: '{count} problems' },
    notes: { none: 'no notes', one: '{count} note', other: '{count} notes' },
    allWell: 'Every row was read just as it is.',
    reranked:
      'Classic uses your strengths. Adventure and duels keep only their order, so “{name}” has {played} there in place of {typed}.',
    inAdventure: '{strength} in Adventure',
    moreChoices: 'More choices',
    otherColumns: 'Other columns',
    hasHeadings: 'Line {line} holds headings',
    notHeadings: 'It is a monster',
    convert: {
      strength: 'Scale strengths with decimals up to whole numbers',
      rarity: 'Spread the rarities over 1 to 5 stars',
      type: 'Read types in other languages as the game’s own',
    },
    keepTyped: 'Keep as typed',
    more: '{count} more like this',
    fewer: 'Show fewer',
    use: 'Use “{value}”',
    useOn: { one: 'Use “{value}”', other: 'Use “{value}” on {count} lines' },
    mendAll: 'Mend all {count}',
    fixed: 'You changed line {line}.',
    editLine: 'Change line {line}',
    reopenLine: 'Open line {line} again',
    original: 'In the file',
    putBack: 'Put it back as typed',
    twins: {
      type: {
        one: 'Use this type on the other line like it',
        other: 'Use this type on {count} other lines like it',
      },
      strength: {
        one: 'Use this strength on the other line like it',
        other: 'Use this strength on {count} other lines like it',
      },
      rarity: {
        one: 'Use this rarity on the other line like it',
        other: 'Use this rarity on {count} other lines like it',
      },
    },
    fix: 'Fix',
    fixLine: 'Fix line {line}',
    save: 'Save roster',
    saveWithout: { one: 'Go on without {count} row', other: 'Go on without {count} rows' },
  },

  workshop: {
    title: 'Monster workshop',
    table: 'Monsters in the roster',
    bench: 'The chosen monster',
    add: 'Add a monster',
    added: '{name} was added.',
    remove: 'Delete this monster',
    removed: '{name} was deleted. Undo brings it back.',
    undo: 'Undo',
    undone: 'The last change was undone.',
    redo: 'Redo',
    redone: 'The change was made again.',
    save: 'Save',
    rename: 'Rename the roster',
    confirmName: 'Use this name',
    nameless: 'No name yet',
    suggest: 'Make up a name',
    beginnings: 'Moss,Pebble,Fizz,Bram,Tumble,Glim,Snuff,Puddle,Crum,Whisk,Dozy,Nettle,Cinder,Plum',
    endings: 'kin,wick,paw,bud,snout,let,hop,tail,bug,horn,fin,puff,nose,wing',
    repeated: 'Another monster has this name. Change one of them.',
    needsWork: 'Needs fixing',
    unfinished: {
      one: 'One monster needs fixing first.',
      other: '{count} monsters need fixing first.',
    },
    stars: { one: '{count} star', other: '{count} stars' },
    odds: 'With one throw in Classic',
    whichType: 'Choose a type',
    newType: 'Or make up a type',
    useType: 'Use it',
    whichEvolutions: '{name} evolves into…',
    search: 'Find a monster',
    noneFound: 'There is no monster here that it could evolve into.',
    nothing: 'Nothing',
  },

  sheets: {
    label: 'Sheet',
    which: 'Which sheet has the monsters?',
    dropsFixes: 'Another sheet is read afresh, without the rows that you have fixed here.',
    hidden: 'Hidden in the workbook',
  },

  formats: {
    xlsx: 'Workbook (.xlsx)',
    xlsxHint: 'To edit in any spreadsheet. It keeps descriptions, signatures and tricks.',
    csv: 'Plain table (.csv)',
    csvHint: 'Names, types, numbers and evolutions, for other programs.',
  },

  workbook: {
    monsters: 'Monsters',
    advice: 'How to fill it in',
    rows: 'Give each monster a row on the first sheet, in place of the examples. Keep the headings.',
    name: 'Name: anything of up to {most} characters.',
    type: 'Type: one that you make up, or one of these: {list}.',
    strength: 'Strength: a whole number. About 200 is weak, and about 600 is mighty.',
    rarity: 'Rarity: from 1 (common) to 5 (legendary). Leave it empty, and the strength decides.',
    evolvesInto:
      'Evolves into (optional): the name of another monster, or several with ; between them.',
    description: 'Description (optional): a sentence for the index.',
    signature: 'Signature (optional), for duels: {list}.',
    trick: 'Trick (optional), for duels: {list}.',
    finish: 'Then save the file, and import it under Rosters in the game.',
  },

  unsaved: {
    draftQuestion: 'Close without keeping it?',
    draftWarning: 'What you changed here will be lost.',
    question: 'Leave without saving?',
    warning: 'The changes to this roster have not been saved.',
    stay: 'Keep working',
    discard: 'Discard changes',
  },

  dialogs: {
    import: 'Import a roster',
    export: 'Export a roster',
    spreadsheets: 'Spreadsheets and JSON',
    csv: 'Spreadsheets saved as text',
    xlsx: 'Workbooks',
    fileName: 'Roster',
  },

  fields: {
    name: 'Name',
    type: 'Type',
    strength: 'Strength',
    rarity: 'Rarity',
    form: 'Form',
    evolvesInto: 'Evolves into',
    description: 'Description',
    signature: 'Signature',
    trick: 'Trick',
  },

  encodings: {
    guess: 'Automatic',
    'utf-8': 'Unicode',
    'utf-16le': 'Wide Unicode',
    'windows-1252': 'Western European',
    'windows-1250': 'Central European',
    'windows-1257': 'Baltic',
    'windows-1254': 'Turkish',
    'windows-1251': 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-874': 'Thai',
    shift_jis: 'Japanese',
    'euc-jp': 'Japanese, Unix',
    'euc-kr': 'Korean',
    gb18030: 'Simplified Chinese',
    big5: 'Traditional Chinese',
    macintosh: 'Old Mac',
  },

  faults: {
    'unsaved-formula':
      'A formula has no saved result. Open the file in a spreadsheet program and save it again.',
    'error-cell': 'A formula gave an error, such as #N/A or #DIV/0!, in place of a value.',
    'date-cell':
      'A date stands where a number belongs. Spreadsheets turn entries such as 3/5 into dates.',
    'no-name': 'The name is missing.',
    'long-name': 'The name is longer than {longest} characters.',
    'no-type': 'The type is missing.',
    'long-type': 'The type is longer than {longest} characters.',
    'no-strength': 'The strength is missing.',
    'bad-strength': 'The strength “{strength}” is not a positive whole number.',
    'huge-strength': 'The strength “{strength}” is more than {strongest}.',
    'bad-rarity': 'The rarity “{rarity}” is not a whole number from 1 to 5.',
    'unclosed-quote': 'A quote is opened and not closed.',
    'split-number': 'A comma seems to have cut the strength in two.',
    'extra-cells':
      'The row has more cells than the table has columns. A value with a separator in it needs quotes.',
  },

  notes: {
    encoding:
      'The file is not UTF-8, so {value} was assumed. If names look wrong, choose another encoding.',
    'no-header': 'There are no headings, so the columns were told by their order and content.',
    'unknown-header': '“{value}” was taken for headings, and not for a monster.',
    'row-numbers': 'Column {value} only numbers the rows, and is not used.',
    unheaded: 'Column {value} has no heading, and is not used.',
    markdown: 'Markdown marks were taken out, so “{value}” is “{result}”.',
    skipped: '“{value}” is not part of the table, and was passed over.',
    thousands: '“{value}” was read as {result}, and other strengths like it likewise.',
    decimals: '“{value}” was read as {result}, since the strengths end in .000.',
    scaled: 'Strengths are whole numbers, so all were scaled up alike: “{value}” became {result}.',
    giant:
      '“{value}” is so much stronger than the rest that in Classic a typical one of them is caught by at least {result}% of throws.',
    'one-rarity': 'Every rarity is {value}, so rarities come from the strengths instead.',
    'rarity-words': 'Rarities in words became stars, so “{value}” is {result} of 5.',
    'rarity-derived':
      'There are no rarities, so the weakest monsters get 1 star and the strongest get 5.',
    'rarity-scale':
      'The rarities run from {value} to {result}, so they were mapped, in order, to 1 to 5.',
    'blank-part':
      'One of the numbers that make up the strength of “{value}” is empty, and counts as 0.',
    'blank-rarity': '“{value}” has no rarity, so it got one from the rank of its strength.',
    'new-type': '“{value}” is a new type, with a colour of its own.',
    typo: '“{value}” became a new type. Is it a typo for “{result}”?',
    'first-type': '“{value}” is more than one type, so the first, {result}, was taken.',
    'type-remark': 'The type “{value}” is “{result}”, without what is in brackets.',
    translated: '“{value}” was read as the type {result}.',
    respelled: 'The type “{value}” is written “{result}”.',
    'evolution-typo': 'There is no “{value}” to evolve into. Is it a typo for “{result}”?',
    'long-description': 'The description “{value}” was cut to fit {longest} characters.',
    'unknown-signature': '“{value}” is not a signature in this game, so the game picks one.',
    'unknown-trick': '“{value}” is not a trick in this game, so the game picks one.',
    'named-by-form': 'The name “{value}” is repeated, so this one is “{result}”, after its form.',
    numbered: 'The name “{value}” is repeated, so this one is “{result}”.',
    'line-break': 'The name “{value}” has a line break in it, which was kept.',
    unreadable: 'The name “{value}” has a character that could not be read.',
    'hidden-characters': 'Invisible characters were taken out of the name “{value}”.',
    'unknown-evolution':
      '“{value}” evolves into “{result}”, which is not in the roster. That link was left out.',
    cycle: '“{value}” evolving into “{result}” would make a cycle. That link was left out.',
  },

  terminal: {
    usage: `Usage: npm run -s roster -- FILE [options]

Reads a workbook (.xlsx, .ods, .xls), CSV or JSON, and prints
Name,Type,Strength,Rarity rows. With - for FILE, it reads standard input.
Notes go to standard error. Exits 1 when the file can’t be used as it is.

  --name COLUMN          a column is a heading, or a number from 1
  --type COLUMN
  --strength COLUMN      a+b+c adds up several columns
  --rarity COLUMN
  --form COLUMN          tells repeated names apart
  --evolves-into COLUMN
  --header, --no-header  whether the table’s first row holds headings
  --no-rescale           never scale strengths or map rarities; --rescale always does
  --no-translate         keep types such as Feu as they are typed
  --sheet SHEET          a workbook’s sheet, by name or by number from 1
  --encoding NAME        such as utf-8, windows-1252 or shift_jis
  --skip-bad-rows        go on without the rows that can’t be read
  --help`,
    seeRoster: '`npm run -s roster -- FILE` tells more, and can write a clean copy.',
    oneFile: 'Name one file.',
    seeHelp: '{cause} See --help.',
    sheet: 'Sheet: {name}. Choose another with --sheet: {list}.',
    columns: 'Columns: {list}.',
    column: '{field} from {column}',
    available: 'The file’s columns: {list}.',
    ask: 'Choose the column with --{field}.',
    badRows: {
      one: '{count} row can’t be read. Fix it, or add --skip-bad-rows.',
      other: '{count} rows can’t be read. Fix them, or add --skip-bad-rows.',
    },
    skipped: { one: '{count} bad row was left out.', other: '{count} bad rows were left out.' },
  },
}

export const rosterRefusals = {
  'roster-empty':
    'The file is empty. Type a row for each monster, with a name, a type and a strength.',
  'roster-no-rows':
    'The file has no monsters in it. Add a row for each, with a name, a type and a strength.',
  'roster-columns-unclear':
    'The columns for the name, the type and the strength can’t all be told. Choose them, or head them Name, Type and Strength.',
  'roster-bad-row': 'Line {line} of the roster file is not a monster. Correct it and try again.',
  'roster-is-numbers':
    'This file is from Numbers or another of Apple’s programs. Export it for Excel, or copy its cells and paste them.',
  'roster-is-picture':
    'This is a picture, not a spreadsheet. To use a drawing, edit a roster and drop it on its monster.',
  'roster-is-document':
    'This is a document, not a spreadsheet. Copy its table into a spreadsheet, and import that.',
  'roster-is-archive':
    'This is a compressed archive, not a spreadsheet. Unpack it, and use the file inside.',
  'roster-is-markup': `This is a web page or XML, whatever its name says. ${SAVE_AGAIN}`,
  'roster-is-binary': `This is not text that the game can read. ${SAVE_AGAIN}`,
  'roster-has-no-sheets': 'Only a workbook has sheets, and this file is not one.',
  'roster-nothing-copied':
    'There are no cells to paste. Select them in your spreadsheet, copy them, and try again.',
  'workbook-damaged': `This workbook is damaged or incomplete. ${SAVE_AGAIN}`,
  'workbook-locked':
    'This workbook has a password. Save a copy without one, or copy its cells and paste them.',
  'workbook-too-large':
    'This workbook unpacks to more than {most} MB. Remove the sheets and columns that the game doesn’t need.',
  'workbook-empty-sheet': 'The sheet “{value}” has no monsters in it. Choose another.',
  'workbook-no-such-sheet': 'The workbook has no sheet “{value}”. Its sheets are: {list}.',
  'json-broken': 'This JSON is not valid. Look for a missing bracket, or a comma too many.',
  'json-broken-at':
    'This JSON is not valid at line {line}. Look for a missing quote or bracket, or a comma too many.',
  'json-no-list':
    'This JSON holds no list of monsters. Give each an object with a name, a type and a strength.',
  'roster-too-large':
    'The file is larger than {most} MB. Remove the columns that the game doesn’t need.',
  'roster-too-many': 'A roster holds at most {most} monsters. Split them among several rosters.',
  'roster-too-many-types':
    'A roster holds at most {most} different types. Let more monsters share a type.',
  'roster-too-many-links':
    'A roster holds at most {most} evolutions in all. Let each monster evolve into fewer others.',
  'roster-too-wide':
    'Line {line} is far too long for a row. Remove the columns that the game doesn’t need.',
  'roster-no-such-column': 'The file has no column “{value}”. Give a heading, or a number from 1.',
  'roster-no-such-encoding':
    'There is no encoding “{value}”. Try utf-8, windows-1252 or shift_jis.',
  'roster-unreadable': '{cause} The roster could not be opened. Check the file, then try again.',
  'roster-not-exported': '{cause} The roster was not exported. Try again, or choose another place.',
  'roster-unavailable':
    '{cause} That roster can’t be read just now, so nothing has changed. Try again once that is put right.',
  'no-such-roster': 'That roster can’t be found or is damaged. Choose another.',
}
