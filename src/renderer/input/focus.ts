import type { Direction } from '@shared/commands'
import { sound } from '../audio/sound'
import { activeScope } from './layers'
import { alignedWith, beside, continuesLine, linesOf, linesOver, scrollStep } from './nearest'
import type { Box, Way } from './nearest'

const CONTROLS = 'button, input, select, textarea, [tabindex="0"]'

/** Somewhere that a direction can put the focus. */
interface Stop extends Box {
  readonly element: HTMLElement
  /** The nearest thing around it that scrolls. */
  readonly pane: Element | undefined
}

const isUsable = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) && !element.matches(':disabled, [inert] *')

const controlsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable)

function focused(): HTMLElement | undefined {
  const element = document.activeElement
  return element instanceof HTMLElement && element !== document.body ? element : undefined
}

/** Focuses the control marked `data-autofocus`, or else the first. Never a destructive one. */
export function focusFirst(scope: Element = activeScope()): void {
  const controls = controlsIn(scope).filter((control) => !control.matches('[data-destructive]'))
  const first = controls.find((control) => control.matches('[data-autofocus]')) ?? controls[0]
  first?.focus()
}

/** Focus falls to the body when its control is removed. This puts it somewhere sensible. */
export function rescueFocus(): void {
  if (!focused()) focusFirst()
}

export function activateFocused(): void {
  const control = focused()
  if (control) control.click()
  else focusFirst()
}

/**
 * What a direction does in menus. Up and down go through the lines of controls in the order of the
 * markup, and scroll through any text on the way. Left and right go to the control on that side.
 * A slider or a group of radio buttons keeps one pair of directions, and is left by the other.
 */
export function moveFocus(direction: Direction): void {
  const element = focused()
  if (!element) return focusFirst()
  const way = direction === 'down' || direction === 'right' ? 1 : -1
  const isVertical = direction === 'up' || direction === 'down'
  if ((!isVertical && slide(element, way)) || turnRadio(element, way, isVertical)) return
  if (isVertical && stepInGrid(element, way)) return

  const stops = stopsAround(element)
  const from = stops.find((stop) => stop.element === element)
  if (!from) return focusFirst()
  const to = isVertical ? inNextLine(from, stops, way) : alongLine(from, stops, way)
  if (isVertical && !scrollTowards(from, to, way)) return
  if (!to) return
  land(radiosWith(to.element).find(({ checked }) => checked) ?? to.element)
  sound.play('move')
}

function land(element: HTMLElement): void {
  element.focus({ preventScroll: true })
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

/** Controls, and panes of text that have none. The focused one stands for all of its radio group. */
function stopsAround(current: HTMLElement): Stop[] {
  const ownGroup = new Set<Element>(radiosWith(current))
  const isStop = (element: HTMLElement): boolean =>
    (element.matches(CONTROLS) || canScroll(element)) &&
    !ownGroup.has(element) &&
    isUsable(element) &&
    controlsIn(element).length === 0
  return [...activeScope().querySelectorAll<HTMLElement>('*')]
    .filter((element) => element === current || isStop(element))
    .map((element) => ({ element, pane: panesOf(element.parentElement)[0], ...boxOf(element) }))
}

function boxOf(element: Element): Box {
  const { top, bottom, left, right } = element.getBoundingClientRect()
  return { top, bottom, left, right }
}

function inNextLine(from: Stop, stops: readonly Stop[], way: Way): Stop | undefined {
  const lines = linesOf(stops, (stop, next) => sharesLine(stop, next) && continuesLine(stop, next))
  const own = lines.findIndex((line) => line.includes(from))
  const ahead = way === 1 ? lines.slice(own + 1) : linesOver(from, lines.slice(0, own))
  const pane = ahead[0]?.[0]?.pane
  // Another list is entered where it was left, and not at its far end.
  const entrance =
    pane && !pane.contains(from.element)
      ? ahead.find(([first]) => first?.pane === pane && isInSight(first))
      : undefined
  return alignedWith(from, entrance ?? ahead[0] ?? [])
}

/** A slider, a radio group or a pane of text has a line of its own, so up and down visit it. */
const sharesLine = (...pair: [Stop, Stop]): boolean =>
  pair[0].pane === pair[1].pane &&
  !pair.some(
    ({ element }) => element.matches('[type="range"], [type="radio"]') || canScroll(element),
  )

function alongLine(from: Stop, stops: readonly Stop[], way: Way): Stop | undefined {
  // Another pane is as near as its edge, wherever in it its controls are.
  const standIns = stops.map((stop) =>
    stop.pane && !stop.pane.contains(from.element) ? { ...stop, ...boxOf(stop.pane) } : stop,
  )
  const nearest = beside(from, standIns, way)
  if (nearest && !stops.includes(nearest)) {
    const inSight = stops.filter((stop) => stop.pane === nearest.pane && isInSight(stop))
    return beside(from, inSight, way) ?? nearest
  }
  const endsRow = way === 1 && !(nearest && continuesLine(from, nearest))
  const exit = endsRow ? afterLongList(from, stops) : undefined
  // Up and down are slow to leave a long text, and change the choice in a column of radio buttons.
  const needsWayOut = canScroll(from.element) || from.element.matches('[type="radio"]')
  return exit ?? nearest ?? (needsWayOut ? stops[stops.indexOf(from) + way] : undefined)
}

/** Down would take hundreds of presses to pass a full ranch, so right leaves it from a row's end. */
function afterLongList(from: Stop, stops: readonly Stop[]): Stop | undefined {
  const listOf = ({ element }: Stop) => element.closest('[aria-setsize]')?.parentElement
  const list = listOf(from)
  return list ? stops.slice(stops.indexOf(from)).find((stop) => listOf(stop) !== list) : undefined
}

/** Scrolls through what lies between two stops, or after the last. True once nothing is left. */
function scrollTowards(from: Stop, to: Stop | undefined, way: Way): boolean {
  const panes = new Set([...panesOf(from.element), ...panesOf(to?.element.parentElement ?? null)])
  return [...panes].every((pane) => {
    const { scrollTop, scrollHeight, clientHeight } = pane
    const hidden = way === 1 ? scrollHeight - clientHeight - scrollTop : scrollTop
    const target = to && pane.contains(to.element) ? to : undefined
    const { by, arrives } = scrollStep(pane.getBoundingClientRect(), hidden, way, target)
    pane.scrollTop += by
    return arrives
  })
}

/** What scrolls, from the element outwards. A dialog is not moved by the page that it belongs to. */
function panesOf(element: Element | null): Element[] {
  if (!element || element.matches('dialog')) return []
  return [...(canScroll(element) ? [element] : []), ...panesOf(element.parentElement)]
}

const canScroll = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto'

/** Text that scrolls and has no control to bring the focus into it, so it needs a stop of its own. */
export const isPaneOfText = (element: Element): boolean =>
  canScroll(element) && controlsIn(element).length === 0

function isInSight({ top, bottom, pane = document.body }: Stop): boolean {
  const frame = pane.getBoundingClientRect()
  return bottom > frame.top && top < frame.bottom
}

function slide(control: HTMLElement, way: Way): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false
  control.stepUp(way)
  control.dispatchEvent(new Event('input', { bubbles: true }))
  return true
}

function radiosWith(control: HTMLElement): HTMLInputElement[] {
  if (!(control instanceof HTMLInputElement) || control.type !== 'radio') return []
  return [...document.getElementsByName(control.name)]
    .filter((radio) => radio instanceof HTMLInputElement)
    .filter(isUsable)
}

/**
 * Radio buttons marked `data-grid` look like a list, so up and down go through their rows. They
 * choose nothing, as they are also the way out.
 */
function stepInGrid(control: HTMLElement, way: Way): boolean {
  if (!control.closest('[data-grid]')) return false
  const radios = radiosWith(control).map((element) => ({ element, ...boxOf(element) }))
  const rows = linesOf(radios, continuesLine)
  const own = rows.findIndex((row) => row.some(({ element }) => element === control))
  const next = alignedWith(boxOf(control), rows[own + way] ?? [])
  if (!next) return false
  land(next.element)
  sound.play('move')
  return true
}

/** Chooses the next of a row with left and right, however it wraps, and of a column with up and down. */
function turnRadio(control: HTMLElement, way: Way, isVertical: boolean): boolean {
  const radios = radiosWith(control)
  const [first, second] = radios.map((radio) => radio.getBoundingClientRect())
  const next = radios[radios.findIndex((radio) => radio === control) + way]
  if (!first || !second || !next || continuesLine(first, second) === isVertical) return false
  land(next)
  next.click()
  return true
}
