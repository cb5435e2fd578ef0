import type { Card } from '@game/duel/cards'
import { t, typeName } from '@shared/translator'
import type { Art } from '@renderer/art/bitmap-cache'
import { portraitArt, twistArt } from '@renderer/art/gallery'
import { rasterise } from '@renderer/art/rasterise'
import { INK, typeColour } from '@renderer/art/type-colours'
import { actionName } from '../duel/terms'
import { twistName } from '../duel/twist-words'
import { backdropArt } from '../stage/backdrop-art'
import { familiesOf } from '@renderer/ui/faces'
import type { CardFace } from './shared'

type Pen = OffscreenCanvasRenderingContext2D
type Box = readonly [left: number, top: number, width: number, height: number]

const WIDTH = 1200
const MIDDLE = WIDTH / 2
const MARGIN = 44
const SCENE_HEIGHT = 660
const CHARMS = { inRow: 8, height: 112 }
/** A code up to this long is written large, on one line. */
const SHORT_CODE = 48

const PAPER = '#fff8e7'
const SUNK = '#f5e7c6'
const SUN = '#ffd34d'
const MARK_COLOURS = [SUN, '#8fd0ff', '#d3bcff', '#8fdc6e']

const display = (size: number): string => `600 ${size}px ${familiesOf('display')}`
const body = (size: number): string => `800 ${size}px ${familiesOf('body')}`

function plaque(pen: Pen, box: Box, colour: string, corner: number, outline = 5): void {
  pen.beginPath()
  pen.roundRect(...box, corner)
  pen.fillStyle = colour
  pen.fill()
  pen.lineWidth = outline
  if (outline > 0) pen.stroke()
}

/** Centred on the point, and squeezed if it is wider than `most`. */
function write(pen: Pen, text: string, font: string, x: number, y: number, most: number): void {
  pen.font = font
  pen.fillStyle = INK
  pen.fillText(text, x, y, most)
}

async function paint(pen: Pen, art: Art, left: number, top: number, width: number): Promise<void> {
  const bitmap = await rasterise(await art.svg(), width, width / (art.aspect ?? 1))
  pen.drawImage(bitmap, left, top)
  bitmap.close()
}

function paintHeading(pen: Pen, { headline, marks }: CardFace): void {
  const most = WIDTH - 4 * MARGIN
  pen.font = display(68)
  const width = Math.min(pen.measureText(headline).width, most) + 80
  plaque(pen, [MIDDLE - width / 2, 46, width, 104], INK, 30, 0)
  plaque(pen, [MIDDLE - width / 2, 38, width, 104], '#ffc48a', 30)
  write(pen, headline, display(68), MIDDLE, 93, most)

  pen.font = display(30)
  const widths = marks.map((mark) => Math.min(pen.measureText(mark).width + 44, most / 2.4))
  let left = MIDDLE - widths.reduce((total, each) => total + each + 12, -12) / 2
  marks.forEach((mark, place) => {
    const room = widths[place] ?? 0
    plaque(pen, [left, 168, room, 52], MARK_COLOURS[place] ?? PAPER, 26, 4)
    write(pen, mark, display(30), left + room / 2, 195, room - 30)
    left += room + 12
  })
}

async function paintMember(pen: Pen, card: Card, x: number, width: number): Promise<void> {
  const top = 490
  const most = width - 28
  await paint(pen, portraitArt(card, 'normal', 'happy'), x - 140, top - 262, 280)
  plaque(pen, [x - width / 2, top, width, 148], PAPER, 24)
  plaque(pen, [x - 70, top + 56, 140, 32], typeColour(card.type), 16, 3)
  write(pen, card.name, display(34), x, top + 31, most)
  write(pen, typeName(card.type), display(21), x, top + 73, 120)
  write(pen, t('codes.card.figures', { ...card }), body(19), x, top + 106, most)
  const moves = { signature: actionName(card.signature), trick: actionName(card.trick) }
  write(pen, t('codes.card.moves', moves), body(19), x, top + 130, most)
}

/** The middles of `count` things side by side, each `apart` from the next. */
const across = (place: number, count: number, apart: number): number =>
  MIDDLE + (place - (count - 1) / 2) * apart

async function paintCharms(pen: Pen, { charms }: CardFace, top: number): Promise<void> {
  const apart = (WIDTH - 2 * MARGIN) / CHARMS.inRow
  for (const [place, charm] of charms.entries()) {
    const row = Math.floor(place / CHARMS.inRow)
    const inRow = Math.min(CHARMS.inRow, charms.length - row * CHARMS.inRow)
    const [x, y] = [across(place % CHARMS.inRow, inRow, apart), top + row * CHARMS.height]
    await paint(pen, twistArt(charm), x - 38, y, 76)
    write(pen, twistName(charm), display(19), x, y + 90, apart - 8)
  }
}

/** Breaks after a hyphen, so that no group of the code is split. */
function linesOf(code: string, length: number): string[] {
  return code.match(new RegExp(`.{1,${length}}(?:-|$)|.{${length}}`, 'g')) ?? []
}

/** A picture of a team or a run, with its whole code. It is as tall as the two need. */
export async function paintCard(face: CardFace, code: string): Promise<OffscreenCanvas> {
  await Promise.all([display(20), body(20)].map((font) => document.fonts.load(font, code)))
  const [size, length] = code.length <= SHORT_CODE ? [42, SHORT_CODE] : [22, 66]
  const lines = linesOf(code, length)
  const charmsTop = SCENE_HEIGHT + 22
  const codeTop = charmsTop + Math.ceil(face.charms.length / CHARMS.inRow) * CHARMS.height + 8
  const codeHeight = lines.length * size * 1.35 + 32
  const canvas = new OffscreenCanvas(WIDTH, Math.round(codeTop + codeHeight + 76))
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('The picture has no canvas.')
  Object.assign(pen, { strokeStyle: INK, textAlign: 'center', textBaseline: 'middle' })

  await paint(pen, backdropArt(face.charms.length > 0 ? 'trail' : 'ring', 'day'), 0, 0, WIDTH)
  plaque(pen, [-9, SCENE_HEIGHT - 70, WIDTH + 18, canvas.height], PAPER, 0, 6)
  paintHeading(pen, face)
  const apart = Math.min(330, (WIDTH - 2 * MARGIN) / face.team.length)
  for (const [place, card] of face.team.entries())
    await paintMember(pen, card, across(place, face.team.length, apart), apart - 20)
  await paintCharms(pen, face, charmsTop)

  const most = WIDTH - 3 * MARGIN
  plaque(pen, [MARGIN, codeTop, WIDTH - 2 * MARGIN, codeHeight], SUNK, 22, 0)
  lines.forEach((line, row) =>
    write(pen, line, body(size), MIDDLE, codeTop + 18 + (row + 0.5) * size * 1.35, most),
  )
  write(pen, t('codes.card.how'), display(26), MIDDLE, canvas.height - 42, most)
  plaque(pen, [0, 0, WIDTH, canvas.height], 'transparent', 0, 16)
  return canvas
}
