import type { AdventureView } from '@game/adventure/view'
import { formatList, t } from '@shared/translator'

const COUNTED = ['evolutions', 'secrets', 'requests', 'gleaming'] as const

/** What the mentor's notebook says of this player. It leaves out whatever they never did. */
export function observationsOf({ deeds, index, story }: AdventureView): string[] {
  const { starter, partner } = deeds
  const hills = story.voices.map((habitat) => t(`adventure.places.${habitat}`))
  return [
    starter && t('ending.notes.starter', { starter, count: index.total }),
    partner &&
      t('ending.notes.partner', {
        partner: partner.nickname ?? partner.name,
        count: partner.wins ?? 0,
      }),
    hills.length > 0 && t('ending.notes.route', { hills: formatList(hills) }),
    ...COUNTED.map((deed) => deeds[deed] > 0 && t(`ending.notes.${deed}`, { count: deeds[deed] })),
  ].filter((note) => typeof note === 'string')
}
