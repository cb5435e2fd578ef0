import { t } from './translator'

const CAUSES = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EBUSY: 'held',
  EROFS: 'readOnlyDisk',
  EACCES: 'denied',
  EPERM: 'denied',
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  ENAMETOOLONG: 'longName',
  /** The page's names for a dropped file's failures. */
  NotFoundError: 'missing',
  NotReadableError: 'held',
} as const

const isKnown = (code: string): code is keyof typeof CAUSES => Object.hasOwn(CAUSES, code)

/** Why work on a file failed, as a sentence for the player. The system's own words hold paths. */
export function diskCause(error: unknown): string {
  const { code, name, syscall } = Object(error)
  // Windows says this of a file that is open elsewhere. A read-only one is found before the rename.
  if (code === 'EPERM' && syscall === 'rename') return t('diskCauses.held')
  const label = String(typeof code === 'string' ? code : name)
  return isKnown(label) ? t(`diskCauses.${CAUSES[label]}`) : t('diskCauses.other', { code: label })
}
