import type { Rectangle } from 'electron'

export const SMALLEST_CONTENT = { width: 960, height: 600 }
const FIRST_SIZE = { width: 1280, height: 828 }

export interface Placement {
  readonly bounds: Rectangle
  readonly maximised: boolean
  readonly fullScreen: boolean
}

/** By hand, since the window opens before zod has loaded. */
function isPlacement(stored: unknown): stored is Placement {
  const { bounds, maximised, fullScreen } = Object(stored)
  const { x, y, width, height } = Object(bounds)
  return (
    [x, y, width, height].every(Number.isSafeInteger) &&
    Math.min(width, height) > 0 &&
    [maximised, fullScreen].every((flag) => typeof flag === 'boolean')
  )
}

/**
 * Where to open the window: where it was, moved wholly onto the monitor that shows most of it, or
 * in the middle of the main monitor when none does.
 */
export function placeWindow(
  stored: unknown,
  main: Rectangle,
  all: readonly Rectangle[],
): Placement {
  const last = isPlacement(stored) ? stored : undefined
  if (!last) return { bounds: centredOn(main, FIRST_SIZE), maximised: false, fullScreen: false }

  const shown = (area: Rectangle): number => overlap(area, last.bounds)
  const [home] = all.filter((area) => shown(area) > 0).sort((a, b) => shown(b) - shown(a))
  return { ...last, bounds: home ? movedInto(home, last.bounds) : centredOn(main, last.bounds) }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(width, 0) * Math.max(height, 0)
}

function movedInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.min(Math.max(bounds.x, area.x), area.x + area.width - width)
  const y = Math.min(Math.max(bounds.y, area.y), area.y + area.height - height)
  return { x, y, width, height }
}

function centredOn(area: Rectangle, { width, height }: Electron.Size): Rectangle {
  const x = area.x + Math.round((area.width - width) / 2)
  const y = area.y + Math.round((area.height - height) / 2)
  return movedInto(area, { x, y, width, height })
}
