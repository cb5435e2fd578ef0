import type { arcadeContract } from '@shared/contracts/arcade'
import type { HandlersOf } from '../ipc'
import { runSeeds } from '../run-seeds'
import type { Parts } from '../services'
import { ArcadeService } from './arcade-service'

export function arcadeHandlers({ game, seed }: Parts): HandlersOf<typeof arcadeContract> {
  const arcade = new ArcadeService(() => game.openSave, runSeeds(seed), Date.now)
  return {
    startRun: (request) => arcade.startRun(request),
    finishRun: (request) => arcade.finishRun(request),
    readReplay: (request) => arcade.readReplay(request),
  }
}
