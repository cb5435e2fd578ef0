/** Words for every kind of file that the player opens or saves. */
export const files = {
  all: 'All files',
  pictures: 'PNG pictures',
  picture: 'Picture',
  savePicture: 'Save a picture',
  exists: 'There is already a file called {file}. Do you want to replace it?',
  chooseAnother: 'Choose another name',
  replace: 'Replace',
  nothingExported: 'Nothing was exported.',
  numbered: '{name} ({number})',
  describedTwin: '{name} (number {number}, {details})',
  described: '{name} ({details})',
}
