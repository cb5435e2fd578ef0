import type { arcadeContract } from '@shared/contracts/arcade'
import { randomInt } from 'node:crypto'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { MAX_SEED } from '../launch-options'
import { ArcadeService } from './arcade-service'

/** With `--seed`, runs count up from it: each is different, and every launch is the same. */
function runSeeds(first: number | undefined): () => number {
  let next = first
  return () => (next === undefined ? randomInt(MAX_SEED + 1) : next++ % (MAX_SEED + 1))
}

export function arcadeHandlers({ game, seed }: Parts): HandlersOf<typeof arcadeContract> {
  const arcade = new ArcadeService(() => game.openSave, runSeeds(seed), Date.now)
  return {
    startRun: (request) => arcade.startRun(request),
    finishRun: (request) => arcade.finishRun(request),
    readReplay: (request) => arcade.readReplay(request),
  }
}
