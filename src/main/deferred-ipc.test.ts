import { expect, test } from 'vitest'
import { deferIpc } from './deferred-ipc'

test('requests that come before the handlers are answered afterwards, in order', async () => {
  const channels = new Map()
  const heard = []
  let finishLoading
  deferIpc(
    { handle: (name, listener) => channels.set(name, listener) },
    ['a', 'b'],
    async (ipc) => {
      await new Promise((resolve) => (finishLoading = resolve))
      for (const name of ['a', 'b']) ipc.handle(name, (_event, value) => heard.push(name + value))
    },
  )

  const early = [channels.get('b')({}, 1), channels.get('a')({}, 2)]
  finishLoading()
  expect(await Promise.all([...early, channels.get('a')({}, 3)])).toEqual([1, 2, 3])
  expect(heard).toEqual(['b1', 'a2', 'a3'])
})
