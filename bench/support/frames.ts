const FRAME_MS = 1000 / 60

/** Records the page's frames while `work` runs. A frame is late when one was skipped before it. */
export async function measureFrames(page, work) {
  await page.evaluate(() => {
    const times = (window.frameTimes = [])
    requestAnimationFrame(function record(time) {
      times.push(time)
      if (window.frameTimes === times) requestAnimationFrame(record)
    })
  })
  await work()
  const times = await page.evaluate(() => {
    const recorded = window.frameTimes
    window.frameTimes = undefined
    return recorded
  })
  const gaps = times.slice(1).map((time, index) => time - times[index])
  return {
    perSecond: (gaps.length * 1000) / (times.at(-1) - times[0]),
    percentOnTime: (100 * gaps.filter((gap) => gap < FRAME_MS * 1.5).length) / gaps.length,
    longestMs: Math.max(...gaps),
  }
}
