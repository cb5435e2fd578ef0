import { formatDate, t } from './translator'

export const formatTime = (time: number): string =>
  t('common.moment', {
    date: formatDate(time),
    time: new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' }),
  })
