import { DEFAULT_LOOK, lookOfName, seededLook } from '@game/trainer/look'
import path from 'node:path'
import { expect, test } from 'vitest'
import { fixtureFolder, transferOn } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'

const CHOSEN = seededLook('chosen')
const listedIn = (userData) => serviceOn(userData).listTrainers().trainers

function trainerWith(request) {
  const userData = scratchFolder()
  const service = serviceOn(userData)
  service.createTrainer({ name: ' Ray ', rules: 'classic', ...request })
  return { userData, service, id: service.listTrainers().trainers[0].id }
}

test.each(['classic', 'adventure'])('a %s trainer keeps a chosen look', (rules) => {
  const { userData, service } = trainerWith({ rules, look: CHOSEN })
  expect(service.session.trainer.look).toEqual(CHOSEN)
  expect(listedIn(userData)[0].look).toEqual(CHOSEN)
})

test('the first name gives a look that was not chosen, and a new name does not change it', () => {
  const { userData, service, id } = trainerWith({})
  service.renameTrainer({ id, name: 'Kofi' })
  expect(listedIn(userData)).toMatchObject([{ name: 'Kofi', look: lookOfName('Ray') }])
})

test('a look is changed in play or from the list, and the game is left as it was', () => {
  const { userData, service, id } = trainerWith({})
  const { game } = service.openSave.state
  service.changeLook({ look: CHOSEN })
  expect(service.session.trainer.look).toEqual(CHOSEN)
  service.closeTrainer()
  expect(service.changeLook({ look: DEFAULT_LOOK }).error.code).toBe('no-such-trainer')
  service.changeLook({ id, look: DEFAULT_LOOK })
  expect(serviceOn(userData).find(id).value.state).toMatchObject({ look: DEFAULT_LOOK, game })
})

test('a look survives export and import', async () => {
  const { userData, id } = trainerWith({ look: CHOSEN })
  const [file, elsewhere] = [path.join(scratchFolder(), 'ray.grassy'), scratchFolder()]
  await transferOn(userData, file).transfer.exportTrainer({ id })
  await transferOn(elsewhere, file).transfer.importTrainer()
  expect(listedIn(elsewhere)).toMatchObject([{ look: CHOSEN }])
})

test('format 1 trainers have the looks that their names gave them', () => {
  const trainers = listedIn(fixtureFolder(1))
  expect(trainers).toHaveLength(7)
  for (const { name, look } of trainers) expect(look).toEqual(lookOfName(name))
})
