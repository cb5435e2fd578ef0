import type { Rectangle } from 'electron'
import * as z from 'zod'

export const SMALLEST_CONTENT = { width: 960, height: 600 }
const FIRST_SIZE = { width: 1280, height: 828 }

const placementSchema = z.object({
  bounds: z.object({
    x: z.int(),
    y: z.int(),
    width: z.int().positive(),
    height: z.int().positive(),
  }),
  maximised: z.boolean(),
  fullScreen: z.boolean(),
})

export type Placement = z.infer<typeof placementSchema>

/**
 * Where to open the window: where it was, moved wholly onto the monitor that shows most of it, or
 * in the middle of the main monitor when none does.
 */
export function placeWindow(
  stored: unknown,
  main: Rectangle,
  all: readonly Rectangle[],
): Placement {
  const last = placementSchema.safeParse(stored).data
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
