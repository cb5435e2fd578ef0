export const BACKUP_REASONS = ['routine', 'replaced', 'upgraded'] as const

export type BackupReason = (typeof BACKUP_REASONS)[number]
