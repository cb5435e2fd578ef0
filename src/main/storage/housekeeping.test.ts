import { expect, onTestFinished, test, vi } from 'vitest'
import { Housekeeping } from './housekeeping'

function house() {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const chores = { tidy: vi.fn(), backUp: vi.fn(), subject: vi.fn().mockReturnValue({}) }
  const housekeeping = new Housekeeping(chores)
  const actThenWait = (milliseconds) => {
    housekeeping.postpone()
    vi.advanceTimersByTime(milliseconds)
  }
  return { ...chores, actThenWait }
}

test('nothing is done while requests keep coming', () => {
  const { tidy, backUp, actThenWait } = house()
  for (let count = 0; count < 50; count++) actThenWait(1500)
  expect([tidy, backUp].map(({ mock }) => mock.calls.length)).toEqual([0, 0])
})

test('a trainer is backed up at its first pause, then every five minutes', () => {
  const { tidy, backUp, subject, actThenWait } = house()
  for (let minute = 0; minute <= 10; minute++) actThenWait(60_000)
  expect(backUp).toHaveBeenCalledTimes(3)
  subject.mockReturnValue({})
  actThenWait(2000)
  expect(backUp).toHaveBeenCalledTimes(4)
  expect(tidy).toHaveBeenCalledOnce()
})
