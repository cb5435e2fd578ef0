const STEP = 0.93
const SMALLEST = 0.2

const overflows = (box: HTMLElement): boolean =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1

/** Shrinks the text of each `data-fit` box, through `--fit`, until all of it is inside. */
export async function fitText(root: HTMLElement): Promise<void> {
  // Measuring asks for the fonts of whatever scripts the text is in.
  root.getBoundingClientRect()
  await document.fonts.ready
  let boxes = [...root.querySelectorAll<HTMLElement>('[data-fit]')]
  for (let fit = 1; boxes.length > 0 && fit > SMALLEST; fit *= STEP) {
    for (const box of boxes) box.style.setProperty('--fit', String(fit))
    boxes = boxes.filter(overflows)
  }
}
