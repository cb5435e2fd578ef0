import type { Direction } from '@shared/commands'
import { sound } from '../audio/sound'
import { activeScope } from './layers'
import { stepCost } from './nearest'

const CONTROLS = 'button, input, select, textarea, [tabindex="0"]'
/** Added to a control that is scrolled out of sight, so that one in sight wins. */
const OUT_OF_SIGHT_COST = 10_000

const controlsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.matches(':disabled, [inert] *'),
  )

function focused(): HTMLElement | undefined {
  const element = document.activeElement
  return element instanceof HTMLElement && element !== document.body ? element : undefined
}

/** Focuses the control marked `data-autofocus`, or else the first. */
export function focusFirst(scope: Element = activeScope()): void {
  const controls = controlsIn(scope)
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

/** What a direction does in menus: works the focused control, or else moves to its neighbour. */
export function moveFocus(direction: Direction): void {
  const from = focused()
  if (!from) return focusFirst()
  if (slide(from, direction) || scrollText(from, direction)) return

  const to = neighbour(from, direction)
  if (!to) return
  to.focus({ preventScroll: true })
  to.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  if (inSameRadioGroup(from, to)) to.click()
  else sound.play('move')
}

function neighbour(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const origin = from.getBoundingClientRect()
  const ownList = scrollerOf(from)
  let best: { control?: HTMLElement; cost: number } = { cost: Infinity }
  for (const control of controlsIn(activeScope())) {
    const step = stepCost(origin, control.getBoundingClientRect(), direction)
    // A list that scrolls is a stop only when it has no controls of its own to go to.
    if (step === Infinity || control.querySelector(CONTROLS)) continue
    const list = scrollerOf(control)
    // A list is followed to its end, in sight or not, before focus leaves it.
    const detour = list === ownList ? 0 : OUT_OF_SIGHT_COST * (isInSight(control, list) ? 1 : 2)
    const cost = step + (direction === 'up' || direction === 'down' ? detour : 0)
    if (cost < best.cost) best = { control, cost }
  }
  return best.control
}

function scrollerOf({ parentElement: parent }: Element): Element | undefined {
  if (!parent) return undefined
  return canScroll(parent) ? parent : scrollerOf(parent)
}

const canScroll = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto'

function isInSight(control: Element, list: Element | undefined): boolean {
  const { top, bottom } = control.getBoundingClientRect()
  const frame = (list ?? document.body).getBoundingClientRect()
  return bottom > frame.top && top < frame.bottom
}

function slide(control: HTMLElement, direction: Direction): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false
  if (direction === 'up' || direction === 'down') return false
  control.stepUp(direction === 'right' ? 1 : -1)
  control.dispatchEvent(new Event('input', { bubbles: true }))
  return true
}

/** Text that takes focus in order to be read is scrolled through before focus moves on. */
function scrollText(control: HTMLElement, direction: Direction): boolean {
  if (!canScroll(control) || direction === 'left' || direction === 'right') return false
  const before = control.scrollTop
  control.scrollTop += (direction === 'down' ? 1 : -1) * (control.clientHeight / 3)
  return control.scrollTop !== before
}

const inSameRadioGroup = (a: HTMLElement, b: HTMLElement): boolean =>
  a.matches('[type="radio"]') && a.getAttribute('name') === b.getAttribute('name')
