import { createPinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { bridge } from '../bridge'
import { useDesktop } from './desktop'

vi.mock('@renderer/audio/sound', () => ({ sound: { setAudible: () => undefined } }))
vi.mock('../bridge', () => ({ bridge: { onNotice: vi.fn() } }))

const windowThatIs = (active) => ({ active, fullScreen: false })

test('the start says whether the window is active', () => {
  const desktop = useDesktop(createPinia())
  desktop.begin({ window: windowThatIs(true) })
  expect(desktop.active).toBe(true)
})

test('focus that came while the page was starting is not undone by the start', () => {
  const desktop = useDesktop(createPinia())
  const [notify] = bridge.onNotice.mock.lastCall
  notify({ type: 'window', window: windowThatIs(true) })
  desktop.begin({ window: windowThatIs(false) })
  expect(desktop.active).toBe(true)
})
