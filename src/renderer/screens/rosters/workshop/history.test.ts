import { expect, it } from 'vitest'
import { useHistory } from './history'

it('undoes a gesture as one step, and redoes it', () => {
  const history = useHistory('-')
  for (const typed of ['P', 'Pi', 'Pip']) history.commit(typed, 'name')
  history.commit('Pip 40', 'strength')
  history.undo()
  expect(history.present.value).toBe('Pip')
  history.undo()
  expect([history.present.value, history.canUndo.value]).toEqual(['-', false])
  history.redo()
  expect(history.present.value).toBe('Pip')
})

it('forgets what was undone once something else is done', () => {
  const history = useHistory('-')
  history.commit('Pip', 'name')
  history.undo()
  history.commit('Al', 'name')
  expect([history.canUndo.value, history.canRedo.value]).toEqual([true, false])
})
