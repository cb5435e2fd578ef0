import { fill, solid } from '../kit/brush'
import { PAINT } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { place, repeat } from '../kit/svg'
import { crag } from './rocks'

export const SNOW = '#f2f8ff'

/** A fir about 320 tall, bowed under snow, standing on the origin. */
export function snowyFir(outline: number): string {
  const tier =
    solid(
      'M0-110Q30-50 96-14Q80 4 58-6Q48 12 26 0Q0 18-26 0Q-48 12-58-6Q-80 4-96-14Q-30-50 0-110Z',
      '#2f8f88',
      { outline, depth: 12 },
    ) +
    solid(
      'M0-116Q28-62 80-28Q70-14 50-26Q36-8 18-24Q0-6-18-24Q-38-8-50-26Q-70-14-80-28Q-28-62 0-116Z',
      SNOW,
      { outline: outline * 0.7, depth: 9 },
    )
  return (
    solid('M-14 2L-10-40H10L14 2Z', PAINT.bark, { outline, depth: 7 }) +
    repeat(4, (level) =>
      place(0, -30 - level * (76 - level * 1.5), tier, {
        scale: 1 - level * 0.19,
        turn: level % 2 ? 2 : -2,
      }),
    )
  )
}

/** Wind-blown ridges in lying snow, which grow towards the front. */
export function snowRipples(count: number, area: Area): string {
  const ripple =
    fill('M-110 0Q-40-26 20-14Q70-4 120 0Q30 12-110 0Z', '#b4cdf2', 0.55) +
    fill('M-110 0Q-40-30 20-16Q-30-14-110 0Z', PAINT.white)
  return scatter(count, area, ({ x, y, nearness }) =>
    place(x, y, ripple, { scale: 0.5 + nearness * 0.8 }),
  )
}

/** A boulder 200 wide under a cap of snow, standing on the origin. */
export function snowyRock(): string {
  return (
    crag('#8794c8', 200, 120) +
    solid(
      'M-92-70Q-70-130-20-128Q50-134 80-88Q100-56 78-60Q60-46 44-70Q24-52 6-74Q-20-48-44-72Q-76-46-92-70Z',
      SNOW,
      { outline: 4.5 },
    )
  )
}
