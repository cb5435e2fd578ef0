import { writeFileSync } from 'node:fs'
import path from 'node:path'

/** Writes a file, and makes it the answer to the next file dialog. */
export async function offerFile(game, name, content) {
  const file = path.join(game.userData, name)
  writeFileSync(file, content)
  await game.app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
  }, file)
}

export async function importFile(game, name, content) {
  await offerFile(game, name, content)
  await game.button('Import a file').click()
}

/** Drags a real file onto the window. */
export async function dropFile(game, name, content) {
  const file = path.join(game.userData, name)
  writeFileSync(file, content)
  const session = await game.page.context().newCDPSession(game.page)
  const data = { items: [], files: [file], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
}

/** Exports under the suggested name, and gives the file's path. */
export async function exportRoster(game, name, format = 'csv') {
  await game.app.evaluate(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
    })
  }, game.userData)
  await game.button(`Export ${name}`).click()
  await game.button(new RegExp(`\\.${format}`)).click()
  await game.text(`Exported to ${name}.${format}.`).waitFor()
  return path.join(game.userData, `${name}.${format}`)
}

export async function openRosters(game) {
  await game.button('Rosters').click()
  await game.button('Play with Grassy Fields').waitFor()
}

export const field = (game, name) => game.page.getByRole('textbox', { name, exact: true })
