import { lit, PAINT, type Daylight } from '../kit/colour'
import { place } from '../kit/svg'
import { hill } from '../parts/land'
import { sky } from '../parts/sky'
import { snowyFir } from '../parts/winter'

export function summit(daylight: Daylight): string {
  return (
    sky(daylight, 480, [580, 120]) +
    lit(daylight, hill('M-20 500Q800 460 1620 500', PAINT.white), place(300, 700, snowyFir(4)))
  )
}
