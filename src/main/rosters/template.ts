import { SIGNATURES, TRICKS } from '@game/duel/moves'
import { MAX_LABEL_LENGTH } from '@game/roster/limits'
import { MONSTER_TYPES, type Roster } from '@game/roster/monster'
import type { Advice } from '@shared/roster-files/workbooks/write-workbook'
import { formatSeries, t } from '@shared/translator'

export const EXAMPLES: Roster = [
  { name: 'Mosskin', type: 'Grass', strength: 310, rarity: 1, evolvesInto: ['Mossback'] },
  { name: 'Mossback', type: 'Grass', strength: 480, rarity: 3 },
  { name: 'Cinderpaw', type: 'Fire', strength: 395, rarity: 2 },
]

/** The template's second sheet. It lists values as a file spells them. */
export const templateAdvice = (): Advice => ({
  title: t('rosters.workbook.advice'),
  lines: [
    t('rosters.workbook.rows'),
    t('rosters.workbook.name', { most: MAX_LABEL_LENGTH }),
    t('rosters.workbook.type', { list: formatSeries([...MONSTER_TYPES]) }),
    t('rosters.workbook.strength'),
    t('rosters.workbook.rarity'),
    t('rosters.workbook.evolvesInto'),
    t('rosters.workbook.description'),
    t('rosters.workbook.signature', { list: formatSeries([...SIGNATURES]) }),
    t('rosters.workbook.trick', { list: formatSeries([...TRICKS]) }),
    t('rosters.workbook.finish'),
  ],
})
