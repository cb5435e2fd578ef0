import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, ref, type Ref } from 'vue'
import { currentInterceptor } from './layers'

/** Controls on which two quick clicks are two presses: steppers, tiles, fields. */
const REPEATABLE = 'input, label, [data-repeatable]'

/** How far, in pixels, a hand that is only clicking again may drift. */
const DRIFT = 12

type Point = Pick<MouseEvent, 'x' | 'y'>

let pointer: Point | undefined

const isSecondClick = ({ detail, target }: MouseEvent): boolean =>
  detail > 1 && !(target instanceof Element && target.closest(REPEATABLE))

/**
 * One press, one action. Main answers between the two clicks of a double click, so the second
 * would act again, or land on whatever the next screen has put under the pointer.
 */
export function usePointer(): void {
  let swallowClick = false

  function onMouseDown(event: MouseEvent): void {
    const interceptor = currentInterceptor()
    swallowClick = interceptor !== undefined || isSecondClick(event)
    if (!isSecondClick(event)) interceptor?.()
    // A press on the scenery would otherwise take focus away from the controls.
    const onControl =
      event.target instanceof Element && event.target.closest('button, input, label')
    const takesFocus =
      onControl || (event.target instanceof HTMLElement && event.target.tabIndex >= 0)
    if (swallowClick || !takesFocus) event.preventDefault()
  }

  function onClick(event: MouseEvent): void {
    const byPointer = event.detail > 0
    if (!byPointer || !swallowClick) return
    event.preventDefault()
    event.stopPropagation()
  }

  useEventListener(['pointermove', 'pointerdown'], ({ x, y }) => (pointer = { x, y }), {
    capture: true,
  })
  useEventListener('mousedown', onMouseDown, { capture: true })
  useEventListener('click', onClick, { capture: true })
}

/**
 * Keeps a destructive button from one click too many. If it would appear under the pointer, `aside`
 * names the end of its row that it goes to. Where no end is clear, `isSlip` still tells such a click.
 */
export function useClearOfPointer(button: Readonly<Ref<HTMLElement | null>>) {
  const origin = pointer
  const aside = ref<'start' | 'end'>()

  onMounted(async () => {
    // Its dialog opens after it has mounted, and still before anything is drawn.
    await nextTick()
    if (!origin || !button.value || !comesToRestOn(origin, button.value)) return
    aside.value = button.value.previousElementSibling ? 'start' : 'end'
  })

  const isSlip = ({ detail, x, y }: MouseEvent): boolean =>
    detail > 0 && origin !== undefined && Math.hypot(x - origin.x, y - origin.y) < DRIFT

  return { aside, isSlip }
}

/** Goes by offsets, because a bounding box is shrunk while its dialog pops in. */
function comesToRestOn({ x, y }: Point, element: HTMLElement): boolean {
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    x -= box.offsetLeft + box.clientLeft
    y -= box.offsetTop + box.clientTop
  }
  for (let box: Element | null = element; box && !box.matches('dialog'); box = box.parentElement) {
    y += box.scrollTop
  }
  const isWithin = (offset: number, size: number) => offset > -DRIFT && offset < size + DRIFT
  return isWithin(x, element.offsetWidth) && isWithin(y, element.offsetHeight)
}
