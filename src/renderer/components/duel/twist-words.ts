import { NUMBERS } from '@game/duel/moves'
import { echoAt, ECHOES, tideAt } from '@game/duel/twists/guardians'
import { TWISTS, type TwistId } from '@game/duel/twists/twists'
import { formatSeries, t } from '@shared/translator'
import { paragraph } from './terms'

export const twistName = (id: TwistId): string => t(`twists.each.${id}.name`)

/** Its one exact sentence. */
export function twistMeaning(id: TwistId): string {
  const order = formatSeries(ECHOES.map(twistName))
  return t(`twists.each.${id}.meaning`, { ...NUMBERS, ...TWISTS[id].numbers, order })
}

/** For a twist that changes as a duel goes on: a few words to show, and all of it to read. */
export function twistState(
  id: TwistId,
  round: number,
): { label: string; sentence: string } | undefined {
  if (id === 'tide') {
    const { isLow, left } = tideAt(round)
    const level = isLow ? 'low' : 'high'
    return {
      label: t(`twists.tide.${level}.label`, { count: left }),
      sentence: t(`twists.tide.${level}.sentence`, { count: left }),
    }
  }
  if (id !== 'echoes') return undefined
  const { echo, left } = echoAt(round)
  const values = { now: twistName(echo), next: twistName(echoAt(round + left).echo), count: left }
  return {
    label: t('twists.echo.label', values),
    sentence: paragraph(t('twists.echo.sentence', values), twistText(echo, round)),
  }
}

/** Its name and its sentence, and in a duel its state. */
export const twistText = (id: TwistId, round?: number): string =>
  paragraph(
    t('duel.board.explained', { name: twistName(id), meaning: twistMeaning(id) }),
    round && twistState(id, round)?.sentence,
  )
