import type { RosterSummary } from '@shared/contracts/rosters'
import { formatList, formatSeries, formatTime, t } from '@shared/translator'
import type { Snapshot } from '@shared/views'

export const partyText = ({ party }: Snapshot): string =>
  party.length > 0
    ? t('saves.withParty', { names: formatList(party.map(({ name }) => name)) })
    : t('saves.noParty')

export const progressFacts = ({ progress }: Snapshot): string[] =>
  'coins' in progress
    ? [
        t('saves.progress.species', { count: progress.species }),
        t('saves.progress.coins', { count: progress.coins }),
      ]
    : [
        t('saves.progress.catches', { count: progress.catches }),
        t('saves.progress.capsules', { count: progress.capsules }),
      ]

export const describeTrainer = (trainer: Snapshot): string =>
  formatSeries([t(`title.${trainer.rules}`), formatTime(trainer.playedAt), partyText(trainer)])

export const rosterSize = ({ count, typeCount }: RosterSummary): string =>
  t('rosters.shelf.size', {
    monsters: t('rosters.count', { count }),
    types: t('rosters.typeCount', { count: typeCount }),
  })

export const rosterAge = ({ savedAt }: RosterSummary): string =>
  savedAt === undefined
    ? t('rosters.shelf.builtIn')
    : t('rosters.shelf.savedAt', { time: formatTime(savedAt) })

export const describeRoster = (roster: RosterSummary): string =>
  formatSeries([t('rosters.count', { count: roster.count }), rosterAge(roster)])

/** Format 1 kept no time for a deleted roster. */
export const deletionText = ({ deletedAt }: { deletedAt?: number }): string | undefined =>
  deletedAt === undefined ? undefined : t('saves.deletedOn', { time: formatTime(deletedAt) })

export const playedText = ({ playedAt }: Snapshot): string =>
  t('saves.playedAt', { time: formatTime(playedAt) })
