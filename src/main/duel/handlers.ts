import { ok } from '@game/lib/result'
import type { duelContract } from '@shared/contracts/duel'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'

export function duelHandlers({ duels }: Parts): HandlersOf<typeof duelContract> {
  return {
    hasUnfinishedDuel: () => ok(duels.hasUnfinishedDuel),
    viewDuels: () => ok(duels.progress),
    dismissDuelNews: () => duels.dismissNews(),
    startDuel: (request) => duels.startDuel(request),
    startLesson: (request) => duels.startLesson(request),
    playDuel: (request) => duels.play(request),
    rematchDuel: (request) => duels.rematch(request),
    retryDuel: (request) => duels.retry(request),
    openPool: (source) => duels.openPool(source),
    saveTeam: (request) => duels.saveTeam(request),
    deleteTeam: (request) => duels.deleteTeam(request),
  }
}
