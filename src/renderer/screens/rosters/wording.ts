import { wordingWith } from '@shared/roster-files/wording'
import { t } from '@renderer/app/translator'

export const wording = wordingWith(t)
