import { expect, test, type ElectronApplication, type Page } from '@playwright/test'
import { EXPRESSIONS, PEOPLE } from '../src/game/adventure/story/people'
import { BUILT_IN_CRIERS } from '../src/renderer/audio/testing/criers'
import type * as Lab from './sound/lab'
import type { Measurement } from './sound/measure'
import { bundleLab, launchBlankWindow } from './support/lab'

declare const lab: typeof Lab

/** A step of 50 dB below full scale. */
const CLICK = 0.003
const FULL = { music: 1, effects: 1, cries: 1, muted: false }

// One worker takes them all, so that the lab is built once.
test.describe.configure({ mode: 'default' })

let app: ElectronApplication
let page: Page
let script: string

test.beforeAll(async () => {
  ;[script, app] = await Promise.all([bundleLab('sound'), launchBlankWindow()])
  page = await app.firstWindow()
})

test.beforeEach(async () => {
  await page.reload()
  await page.evaluate(script)
})

test.afterAll(() => app.close())

function expectClean(name: string, heard: Measurement): void {
  expect(heard.loudestDecibels, `${name} is audible`).toBeGreaterThan(-40)
  expect(heard.peak, `${name} does not clip`).toBeLessThan(0.98)
  expect(heard.click, `${name} does not click`).toBeLessThan(CLICK)
  expect(heard.offset, `${name} has no DC offset`).toBeLessThan(0.001)
  expect(heard.tail, `${name} ends in silence`).toBeLessThan(0.0001)
}

const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values)

test.describe('rendered offline', () => {
  test('the detector catches a small click planted in music', async () => {
    const [before, after] = await page.evaluate(async () => {
      const music = await lab.render.piece('arcade', 2, 3)
      return [lab.measure(music).click, lab.measure(lab.render.plantClick(music, 0.004)).click]
    })
    expect(before).toBeLessThan(CLICK)
    expect(after).toBeGreaterThan(CLICK)
  })

  test('every effect is clean, in the lowest key and the highest', async () => {
    const heard = await page.evaluate(() =>
      lab.measureEach(
        lab.render.effects.flatMap((name) => ['F#', 'F'].map((key) => ({ name, key }))),
        ({ name, key }) => lab.render.effect(name, key),
      ),
    )
    expect(heard.length).toBeGreaterThan(0)
    for (const { name, key, ...effect } of heard) expectClean(`${name} in ${key}`, effect)
  })

  test('every voice is clean, and none is far louder than another', async () => {
    const lines = PEOPLE.flatMap((who) => EXPRESSIONS.map((expression) => ({ who, expression })))
    const heard = await page.evaluate((all) => lab.measureEach(all, lab.render.speech), lines)
    expect(heard).toHaveLength(lines.length)
    for (const line of heard) expectClean(`${line.who}, ${line.expression}`, line)
    expect(spreadOf(heard.map((line) => line.loudestDecibels))).toBeLessThan(8)
  })

  test('every cry is clean, and none is far louder than another', async () => {
    const heard = await page.evaluate(
      (monsters) => lab.measureEach(monsters, lab.render.cry),
      BUILT_IN_CRIERS,
    )
    expect(heard).toHaveLength(151)
    for (const cry of heard) expectClean(cry.name, cry)
    expect(spreadOf(heard.map((cry) => cry.loudestDecibels))).toBeLessThan(8)
  })

  test('every piece is clean at its fullest, and about as loud as the others', async () => {
    const heard = await page.evaluate(() =>
      lab.measureEach(
        lab.render.places.map((place) => ({ place })),
        ({ place }) => lab.render.piece(place, 2, 20),
      ),
    )
    expect(heard.length).toBeGreaterThan(1)
    for (const piece of heard) expectClean(piece.place, piece)
    expect(spreadOf(heard.map((piece) => piece.decibels))).toBeLessThan(3)
  })

  for (const mix of ['worstCase', 'pileUp', 'jerkedSlider'] as const) {
    test(`the ${mix} mix is clean at full volume`, async () => {
      expectClean(
        mix,
        await page.evaluate(async (name) => lab.measure(await lab.render[name]()), mix),
      )
    })
  }

  test('a slider at half-way is 12 dB down', async () => {
    const drop = await page.evaluate(async () => {
      const loudness = async (level: number) =>
        lab.measure(await lab.render.pieceAt(level)).decibels
      return (await loudness(1)) - (await loudness(0.5))
    })
    expect(drop).toBeCloseTo(12, 0)
  })
})

test.describe('played live', () => {
  const ASLEEP = { contexts: ['suspended'], timers: 0, pluggedIn: 0 }
  const running = () => page.evaluate(() => lab.running())
  const settled = () => expect.poll(running, { intervals: [100], timeout: 15_000 })

  test('nothing is made until there is something to hear', async () => {
    await page.evaluate((volumes) => {
      lab.sound.setVolumes({ ...volumes, music: 0, cries: 0 })
      lab.sound.setPlace('title')
      lab.sound.cry({ name: 'Pip', type: 'Grass', strength: 300 })
    }, FULL)
    expect(await running()).toEqual({ contexts: [], timers: 0, pluggedIn: 0, started: 0 })
  })

  test('the same place again changes nothing', async () => {
    await page.evaluate(() => lab.sound.setPlace('camp'))
    await settled().toMatchObject({ contexts: ['running'], timers: 1 })
    const [first, second] = await page.evaluate(() => {
      const before = lab.running().started
      lab.sound.setPlace('camp')
      return [before, lab.running().started]
    })
    expect(first).toBeGreaterThan(0)
    expect(second).toBe(first)
  })

  for (const cause of ['background', 'mute']) {
    const setQuiet = (quiet: boolean) =>
      page.evaluate(
        ({ cause, quiet, volumes }) =>
          cause === 'mute'
            ? lab.sound.setVolumes({ ...volumes, muted: quiet })
            : lab.sound.setAudible(!quiet),
        { cause, quiet, volumes: FULL },
      )

    test(`${cause} stops everything and drops effects, and the music comes back`, async () => {
      await page.evaluate(() => {
        lab.sound.play('caught')
        lab.sound.setPlace('title')
        lab.sound.setPlace('meadow')
      })
      await settled().toMatchObject({ contexts: ['running'], timers: 1 })

      await setQuiet(true)
      await settled().toMatchObject(ASLEEP)
      const { started } = await running()
      await page.evaluate(() => {
        lab.sound.play('win')
        lab.sound.setPlace('shop')
      })
      expect(await running()).toEqual({ ...ASLEEP, started })

      await setQuiet(false)
      await settled().toMatchObject({ contexts: ['running'], timers: 1 })
      expect((await running()).started).toBeGreaterThan(started)
    })
  }

  test('without music, the device goes back to sleep after an effect', async () => {
    await page.evaluate(() => lab.sound.play('select'))
    await settled().toEqual({ ...ASLEEP, started: 1 })
  })

  test('a device that will not open leaves the game silent, not broken', async () => {
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await page.evaluate(() => {
      window.AudioContext = new Proxy(AudioContext, {
        construct() {
          throw new DOMException('No device', 'NotSupportedError')
        },
      })
      lab.sound.setPlace('title')
      lab.sound.play('select')
    })
    await settled().toEqual({ contexts: [], timers: 0, pluggedIn: 0, started: 0 })
    expect(errors).toEqual([])
  })
})
