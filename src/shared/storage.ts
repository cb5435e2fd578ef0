export const BACKUP_REASONS = ['routine', 'replaced', 'unchosen', 'upgraded'] as const

export type BackupReason = (typeof BACKUP_REASONS)[number]

/**
 * What came of comparing a file's two copies. One was damaged or missing and is `restored`; they
 * `differed` and no checksum could decide; or the only valid one fails its checksum, and is `altered`.
 */
export type CopyNews = 'restored' | 'differed' | 'altered'

/** Enough of an id for a player to find its folder. */
export const folderLabel = (id: string): string => id.slice(0, 8)
