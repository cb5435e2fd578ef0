import { payForRun } from '@game/adventure/play'
import { bestOf, withBest } from '@game/arcade/best-runs'
import { GAMES } from '@game/arcade/games'
import { judgeRun, type Judgement } from '@game/arcade/judge'
import type { Run } from '@game/arcade/schema'
import { ok, refuse } from '@game/lib/result'
import type { Reply, RequestOf, ValueOf } from '@shared/contract'
import type { RunResult } from '@shared/contracts/arcade'
import type { TrainerSave } from '../trainers/trainer-save'
import { viewOf } from '../trainers/views'

/** Gives out runs and judges them. The one open run is never saved, so quitting forgets it. */
export class ArcadeService {
  #open?: { readonly save: TrainerSave; readonly setup: Omit<Run, 'log'> }

  constructor(
    private readonly openSave: () => TrainerSave | undefined,
    private readonly newSeed: () => number,
    private readonly now: () => number,
  ) {}

  startRun(choice: RequestOf<'startRun'>): Reply<ValueOf<'startRun'>> {
    const save = this.openSave()
    if (!save) return refuse({ code: 'no-trainer-open' })
    const { isRealTime, hasSecondPlayer } = GAMES[choice.game]
    if ((choice.slow && !isRealTime) || (choice.twoPlayers && !hasSecondPlayer)) {
      return refuse({ code: 'bad-request' })
    }
    const seed = this.newSeed()
    this.#open = { save, setup: { ...choice, seed } }
    return ok({ seed })
  }

  /** The run stays open until its result is on disk, so a failed save can be tried again. */
  finishRun({ seed, log }: RequestOf<'finishRun'>): Reply<ValueOf<'finishRun'>> {
    const open = this.#open
    if (open?.setup.seed !== seed || open.save !== this.openSave()) {
      return refuse({ code: 'no-run-open' })
    }
    const run = { ...open.setup, log }
    const judgement = judgeRun(run)
    if (!judgement) return refuse({ code: 'bad-log' })
    const result = this.#record(open.save, run, judgement)
    this.#open = undefined
    return ok({ trainer: viewOf(open.save, this.now()), result })
  }

  readReplay({ id }: RequestOf<'readReplay'>): Reply<Run> {
    const save = this.openSave()
    if (!save) return refuse({ code: 'no-trainer-open' })
    const best = save.state.bestRuns.find(({ replay }) => replay === id)
    const run = best && save.replays.read(id)
    // A file that is damaged, or was written under other rules, would play out as nonsense.
    return run && judgeRun(run)?.score === best.score ? ok(run) : refuse({ code: 'no-replay' })
  }

  /** The best result and the coins go in one write: there is never one without the other. */
  #record(save: TrainerSave, run: Run, judgement: Judgement): RunResult {
    const { game, bestRuns } = save.state
    const { score, figures, counts } = judgement
    const isBest = counts && score > (bestOf(bestRuns, run)?.score ?? 0)
    const coins = game.rules === 'adventure' ? judgement.coins : 0
    if (isBest || coins > 0) {
      const entry = { game: run.game, difficulty: run.difficulty, slow: run.slow, score, figures }
      save.update({
        playedAt: this.now(),
        ...(game.rules === 'adventure' && { game: payForRun(game, coins) }),
        ...(isBest && {
          bestRuns: withBest(bestRuns, { ...entry, replay: save.replays.add(run) }),
        }),
      })
    }
    return { ...judgement, coins, isBest }
  }
}
