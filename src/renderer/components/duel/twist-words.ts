import { NUMBERS } from '@game/duel/moves'
import { ECHOES } from '@game/duel/twists/guardians'
import { TWISTS, type TwistId } from '@game/duel/twists/twists'
import { formatSeries, t } from '@shared/translator'

export const twistName = (id: TwistId): string => t(`twists.each.${id}.name`)

/** Its one exact sentence. */
export function twistMeaning(id: TwistId): string {
  const order = formatSeries(ECHOES.map(twistName))
  return t(`twists.each.${id}.meaning`, { ...NUMBERS, ...TWISTS[id].numbers, order })
}
