/** Words for trainers and rosters alike. */
export const files = {
  all: 'All files',
  exists: 'There is already a file called {file}. Do you want to replace it?',
  chooseAnother: 'Choose another name',
  replace: 'Replace',
  nothingExported: 'Nothing was exported.',
  numbered: '{name} ({number})',
  describedTwin: '{name} (number {number}, {details})',
  described: '{name} ({details})',
}
