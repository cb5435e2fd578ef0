// Apart from the contract, so that the preload and the page start without loading its schemas.

export const NOTICE_CHANNEL = 'notice'

/** Main hands the preload the contract's method names after this, separated by commas. */
export const METHODS_FLAG = '--bridge-methods='

export const MAX_REPORT_LENGTH = 4000
