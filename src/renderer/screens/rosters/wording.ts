import { wordingWith } from '@shared/roster-files/wording'
import { t } from '@shared/translator'

export const wording = wordingWith(t)
