import { solid } from '../kit/brush'
import { PAINT } from '../kit/colour'
import { repeat, place } from '../kit/svg'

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
