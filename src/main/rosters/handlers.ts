import type { rosterContract } from '@shared/contracts/rosters'
import type { HandlersOf } from '../gateway'
import type { Parts } from '../handlers'

export function rosterHandlers(_parts: Parts): HandlersOf<typeof rosterContract> {
  return {}
}
