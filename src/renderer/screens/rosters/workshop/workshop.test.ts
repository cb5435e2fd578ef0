import { createPinia, setActivePinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { useWorkshop } from './workshop'

const refuse = vi.hoisted(() => vi.fn())
vi.mock('@renderer/app/stores/messages', () => ({
  useMessages: () => ({ announce: vi.fn(), refuse }),
}))
vi.mock('@renderer/app/stores/rosters', () => ({
  useRosters: () => ({ save: async () => ({ ok: true, value: 'id' }) }),
}))

function newRoster() {
  setActivePinia(createPinia())
  const workshop = useWorkshop()
  workshop.begin({ name: 'My monsters', monsters: [] })
  return workshop
}

it('keeps the name that it was saved under through undo and redo', async () => {
  const workshop = newRoster()
  workshop.add()
  workshop.add()
  workshop.step('undo')
  await workshop.save('Dragons')
  workshop.step('undo')
  expect([workshop.name, workshop.sketches.length]).toEqual(['Dragons', 1])
  workshop.step('redo')
  expect(workshop.isUnsaved).toBe(false)
  workshop.step('redo')
  expect([workshop.name, workshop.sketches.length]).toEqual(['Dragons', 3])
})

it('still undoes a renaming after a save', async () => {
  const workshop = newRoster()
  workshop.rename('Dragons')
  await workshop.save(workshop.name)
  workshop.step('undo')
  expect([workshop.name, workshop.isUnsaved]).toEqual(['My monsters', true])
})

it('makes one step of typing, and a step of every other change', () => {
  const workshop = newRoster()
  for (const name of ['P', 'Pi', 'Pip']) workshop.change({ name }, 'name')
  for (const name of ['Rolled', 'Rolled again']) workshop.change({ name })
  for (const name of ['Rolled', 'Pip']) {
    workshop.step('undo')
    expect(workshop.chosen.name).toBe(name)
  }
  workshop.step('undo')
  expect(workshop.canUndo).toBe(false)
})

it('holds nothing once it is closed', () => {
  const workshop = newRoster()
  workshop.add()
  workshop.close()
  expect(workshop).toMatchObject({ sketches: [], canUndo: false, isUnsaved: false })
})

it('changes several monsters in one step, and makes no step of no change', () => {
  const workshop = newRoster()
  workshop.add()
  const each = (change) => new Map(workshop.sketches.map(({ id }) => [id, change]))
  workshop.changeEach(each({ trick: 'mend' }))
  workshop.changeEach(each({ trick: 'mend', look: undefined }))
  expect(workshop.sketches.map(({ trick }) => trick)).toEqual(['mend', 'mend'])
  workshop.step('undo')
  expect(workshop.sketches.map(({ trick }) => trick)).toEqual([undefined, undefined])
})

it('refuses a type past the limit', () => {
  const workshop = newRoster()
  const monsters = Array.from({ length: 1001 }, (_, at) => ({
    name: `M${at}`,
    type: `T${at % 1000}`,
    strength: 1,
    rarity: 1,
  }))
  workshop.begin({ name: 'Varied', monsters })
  workshop.change({ type: 'Another' })
  expect(refuse).toHaveBeenCalledWith({ code: 'roster-too-many-types', most: 1000 })
  expect(workshop.chosen.type).toBe('T0')
})
