/** Trading cards, and the dialog that prints them. */
export const cards = {
  title: 'Print cards',
  printFor: 'Print cards of {name}',
  cards: 'Cards',
  documents: 'PDF documents',
  fileName: '{name} cards',
  batchFileName: '{name} cards {first} to {last}',
  which: 'Which cards',
  scopes: { all: 'All', family: 'This family', one: 'This one' },
  paper: 'Paper',
  papers: { A4: 'A4', Letter: 'US Letter' },
  count: { one: '1 card', other: '{count} cards' },
  pages: { one: '1 page', other: '{count} pages' },
  limit: 'One file holds {most} cards at most, so these come in batches.',
  batch: 'Cards {first} to {last} of {count}',
  earlierBatch: 'The batch before',
  laterBatch: 'The next batch',
  sample: 'The card of {name}',
  earlier: 'The card before',
  later: 'The next card',
  advice:
    'Nine fit on a page. Print at 100%, or “actual size”, and cut along the marks. They then fit ordinary card sleeves.',
  save: 'Save as PDF',
  drawing: 'Drawing the cards',
  drawn: '{done} of {count}',
  writing: 'Making the file',
  saved: 'The cards are in {file}.',
  strength: 'Strength',
  number: '{number} / {count}',
  evolvesFrom: 'Evolves from {name}',
}

export const cardRefusals = {
  'cards-not-saved': '{cause} The cards were not saved. Try another folder.',
}
