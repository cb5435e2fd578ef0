import * as z from 'zod'
import { PAPERS } from '../papers'
import { replying } from './define'

export interface CardRefusal {
  readonly code: 'cards-not-saved'
  readonly cause: string
}

export const cardContract = {
  /** Saves the page as it prints. Replies with the file's name, or null when the player cancels. */
  printCards: replying<string | null>()(z.object({ name: z.string(), paper: z.enum(PAPERS) })),
}
