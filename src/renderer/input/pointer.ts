import { useEventListener } from '@vueuse/core'
import { currentInterceptor } from './layers'

/** Controls on which two quick clicks are two presses: steppers, tiles, fields. */
const REPEATABLE = 'input, label, [data-repeatable]'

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

  useEventListener('mousedown', onMouseDown, { capture: true })
  useEventListener('click', onClick, { capture: true })
}
