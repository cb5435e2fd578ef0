// Apart from the contract, so that the preload and the page start without loading its schemas.

export const NOTICE_CHANNEL = 'notice'

export const MAX_REPORT_LENGTH = 4000
