import { wordingWith } from '@shared/csv/wording'
import { t } from '../i18n'

export const wording = wordingWith(t)
