import type { arcadeContract } from '@shared/contracts/arcade'
import type { HandlersOf } from '../gateway'
import type { Parts } from '../handlers'

export function arcadeHandlers(_parts: Parts): HandlersOf<typeof arcadeContract> {
  return {}
}
