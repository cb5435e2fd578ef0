import { expect, it, vi } from 'vitest'
import { oneAtATime } from './one-at-a-time'

it('drops a call while another is under way, and takes the next', async () => {
  const echo = oneAtATime(async (word: string) => word)
  expect(await Promise.all([echo('first'), echo('second')])).toEqual(['first', undefined])
  expect(await echo('third')).toBe('third')
})

it('takes calls again after one has thrown', async () => {
  const work = oneAtATime(vi.fn().mockRejectedValueOnce(new Error('lost')).mockResolvedValue(1))
  await expect(work()).rejects.toThrow('lost')
  expect(await work()).toBe(1)
})
