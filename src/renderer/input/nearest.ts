/** The geometry of direction presses. `focus.ts` measures the page and acts on the answers. */

export type Box = Pick<DOMRect, 'top' | 'bottom' | 'left' | 'right'>
/** Down or right, and up or left. */
export type Way = 1 | -1

/** How much further a step up or down counts than a step along the line. */
const OFF_LINE_COST = 4
/** More than any window is wide, so that the line is followed to its end first. */
const LEAVING_LINE_COST = 100_000
/** The share of a pane that one press scrolls. The rest stays in sight, to read on from. */
const SCROLL_SHARE = 0.6

const middleOf = ({ left, right }: Box): number => (left + right) / 2

function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf)
  const least = Math.min(...costs)
  return least === Infinity ? undefined : items[costs.indexOf(least)]
}

/** Whether `next` stands to the right of `box`, on the same line. */
export function continuesLine(box: Box, next: Box): boolean {
  const shared = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top)
  const shorter = Math.min(box.bottom - box.top, next.bottom - next.top)
  return next.left > middleOf(box) && shared > shorter / 2
}

/** Breaks what is in reading order into lines. A column is read to its end before the next. */
export function linesOf<Item>(
  items: readonly Item[],
  continues: (item: Item, next: Item) => boolean,
): Item[][] {
  const lines: Item[][] = []
  for (const item of items) {
    const line = lines.at(-1)
    const last = line?.at(-1)
    if (line && last && continues(last, item)) line.push(item)
    else lines.push([item])
  }
  return lines
}

/** The earlier lines, nearest first. From the top of a column they leave out the column before it. */
export function linesOver<Item extends Box>(from: Box, earlier: readonly Item[][]): Item[][] {
  const lines = earlier.toReversed()
  const isToTheLeft = ({ right }: Box): boolean => right <= from.left
  const topsColumn = lines[0]?.every((item) => isToTheLeft(item) && item.bottom > from.top)
  const over = topsColumn ? lines.findIndex((line) => !line.every(isToTheLeft)) : 0
  return lines.slice(Math.max(over, 0))
}

/** The one in another line that is most nearly over or under `from`. Of several, the first. */
export const alignedWith = <Item extends Box>(from: Box, line: readonly Item[]): Item | undefined =>
  cheapest(line, (to) => {
    const isWithin = from.left <= middleOf(to) && middleOf(to) <= from.right
    return isWithin ? 0 : Math.max(to.left - middleOf(from), middleOf(from) - to.right, 0)
  })

/** The nearest to the left or right of `from`, on its own line if there is one. */
export const beside = <Item extends Box>(from: Box, items: readonly Item[], way: Way) =>
  cheapest(items, (to) => {
    const [left, right] = way === 1 ? [from, to] : [to, from]
    if (right.left < middleOf(left) || left.right > middleOf(right)) return Infinity
    const offLine = Math.max(to.top - from.bottom, from.top - to.bottom, 0)
    const ahead = Math.max(right.left - left.right, 0)
    const detour = offLine > 0 ? LEAVING_LINE_COST + offLine * OFF_LINE_COST : 0
    return ahead + detour + Math.abs(to.top - from.top) / 100
  })

/**
 * How far a press scrolls a pane, and whether the focus may move with it. `hidden` is how much of
 * the pane is out of sight that way, and `target` the next control if it is in this pane.
 */
export function scrollStep(frame: Box, hidden: number, way: Way, target?: Box) {
  const most = (frame.bottom - frame.top) * SCROLL_SHARE
  if (!target) return { by: way * Math.min(hidden, most), arrives: hidden <= most }
  const [near, far] =
    way === 1
      ? [target.top - frame.bottom, target.bottom - frame.bottom]
      : [frame.top - target.bottom, frame.top - target.top]
  // A tall control that follows at once has no text before it to pass over.
  const arrives = hidden < 2 || far <= most || (near <= most / 4 && far <= most / SCROLL_SHARE)
  return { by: arrives ? 0 : way * most, arrives }
}
