/**
 * Times `count` actions from the page, through the real bridge to the disk and back.
 * `choose(view)` runs in the page. The screen is left behind the state, so reload to go on.
 */
export function timeActions({ page }, method, choose, count) {
  return page.evaluate(`(async () => {
    let { trainer } = (await bridge.startUp()).value.session
    const times = []
    while (times.length < ${count}) {
      const action = (${choose})(trainer.game)
      const started = performance.now()
      const reply = await bridge.${method}({ revision: trainer.revision, action })
      trainer = reply.value.trainer
      times.push(performance.now() - started)
    }
    return times
  })()`)
}

/** For each key that `work` presses: the milliseconds from the key's event to the end of the next painted frame. */
export async function timeKeys({ page }, work) {
  await page.evaluate(() => {
    window.keyTimes = []
    window.timeKey = ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.keyTimes.push(performance.now() - timeStamp)),
      )
    addEventListener('keydown', window.timeKey, { capture: true })
  })
  await work()
  return page.evaluate(() => {
    removeEventListener('keydown', window.timeKey, { capture: true })
    return window.keyTimes
  })
}
