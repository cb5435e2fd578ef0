import { formatDate, t } from '../i18n'

export const formatTime = (time: number): string =>
  t('common.moment', {
    date: formatDate(time),
    time: new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' }),
  })
