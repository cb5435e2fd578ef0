// Prints what each piece costs while it plays: `node scripts/drive.js e2e/sound/cost.ts [place...]`.
import { setTimeout as wait } from 'node:timers/promises'
import type * as Lab from './lab'
import { bundleLab, launchBlankWindow } from '../support/lab'

declare const lab: typeof Lab

const SETTLE_SECONDS = 3
const SECONDS = Number(process.env.SECONDS_EACH ?? 60)

const app = await launchBlankWindow()
const page = await app.firstWindow()
await page.evaluate(await bundleLab('sound'))

const cpuSeconds = (): Promise<number> =>
  app.evaluate((electron) =>
    electron.app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0), 0),
  )

async function report(label: string): Promise<void> {
  await wait(SETTLE_SECONDS * 1000)
  const before = await cpuSeconds()
  await wait(SECONDS * 1000)
  const share = ((await cpuSeconds()) - before) / SECONDS
  console.log(`${label.padEnd(12)} ${(share * 100).toFixed(1)}% of a core`)
}

const chosen = process.argv.slice(2)
await report('unused')
for (const place of await page.evaluate(() => lab.render.places)) {
  if (chosen.length > 0 && !chosen.includes(place)) continue
  await page.evaluate((next) => lab.sound.setPlace(next), place)
  await report(place)
}
await page.evaluate(() => lab.sound.setAudible(false))
await report('inaudible')
await app.close()
