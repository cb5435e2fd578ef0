import { cavesGuardian } from './caves'
import { fieldsGuardian } from './fields'
import { finale } from './finale'
import { lakeGuardian } from './lake'
import { marshGuardian } from './marsh'
import { ridgeGuardian } from './ridge'
import { summitGuardian } from './summit'

/**
 * Each opens with its guardian's call. The call starts over a suspended chord, as one that is
 * waiting for an answer.
 */
export const GUARDIAN_PIECES = {
  'fields-guardian': fieldsGuardian,
  'lake-guardian': lakeGuardian,
  'caves-guardian': cavesGuardian,
  'ridge-guardian': ridgeGuardian,
  'marsh-guardian': marshGuardian,
  'summit-guardian': summitGuardian,
  finale,
}
