import { payForRun } from '@game/adventure/play'
import { readCode } from '@game/codes/codes'
import type { DuelEvent } from '@game/duel/events'
import { NEW_GAUNTLET, openTierOf, resume, withNewRun, withRun } from '@game/gauntlet/records'
import { viewGauntlet, viewReplayed } from '@game/gauntlet/records-view'
import { endRun, playRun, startRun } from '@game/gauntlet/run'
import type { Gauntlet } from '@game/gauntlet/schema'
import { dailySeed, seedOfWords, undated } from '@game/gauntlet/seeds'
import type { Run } from '@game/gauntlet/state'
import type { ReplayedRun, Setup } from '@game/gauntlet/view-types'
import { ok, refuse } from '@game/lib/result'
import type { Reply, RequestOf } from '@shared/contract'
import type { GauntletReply } from '@shared/contracts/gauntlet'
import { localDate } from '../trainers/clock'
import type { TrainerSave } from '../trainers/trainer-save'
import { viewOf } from '../trainers/views'

type Origin = RequestOf<'startGauntlet'>['origin']

const gauntletOf = ({ state }: TrainerSave): Gauntlet => state.gauntlet ?? NEW_GAUNTLET

/** Runs the open trainer's Gauntlet. Each step is saved before it is answered. */
export class GauntletService {
  /** By the stored run, so that only the first look at one replays it. */
  readonly #runs = new WeakMap<object, Run | undefined>()

  constructor(
    private readonly openSave: () => TrainerSave | undefined,
    private readonly newSeed: () => number,
    private readonly now: () => number,
  ) {}

  view(): Reply<GauntletReply> {
    const save = this.openSave()
    return save ? this.#reply(save) : refuse({ code: 'no-trainer-open' })
  }

  start({ revision, origin, replace }: RequestOf<'startGauntlet'>): Reply<GauntletReply> {
    return this.#change(revision, (save, last) => {
      const setup = this.#setupFrom(origin, save)
      if (!setup.ok) return setup
      let gauntlet = gauntletOf(save)
      if (last && !last.ending) {
        if (!replace) return refuse({ code: 'gauntlet-unfinished' })
        gauntlet = withRun(gauntlet, endRun(last), {
          today: this.#today,
          paysCoins: false,
        }).gauntlet
      }
      const run = startRun(setup.value, save.roster)
      return this.#save(save, withNewRun(gauntlet, run, this.#today), run)
    })
  }

  play({ revision, action }: RequestOf<'playGauntlet'>): Reply<GauntletReply> {
    return this.#change(revision, (save, run) => {
      if (!run) return refuse({ code: 'gauntlet-no-run' })
      const played = playRun(run, action)
      return played.ok
        ? this.#save(save, gauntletOf(save), played.value.state, played.value.events)
        : played
    })
  }

  giveUp({ revision }: RequestOf<'giveUpGauntlet'>): Reply<GauntletReply> {
    return this.#change(revision, (save, run) =>
      run ? this.#save(save, gauntletOf(save), endRun(run)) : refuse({ code: 'gauntlet-no-run' }),
    )
  }

  close({ revision }: RequestOf<'closeGauntlet'>): Reply<GauntletReply> {
    return this.#change(revision, (save, run) => {
      if (!run) return refuse({ code: 'gauntlet-no-run' })
      if (!run.ending) return refuse({ code: 'gauntlet-unfinished' })
      save.update({ gauntlet: { ...gauntletOf(save), present: null }, playedAt: this.now() })
      return this.#reply(save)
    })
  }

  replay({ number }: RequestOf<'replayGauntlet'>): Reply<ReplayedRun> {
    const save = this.openSave()
    if (!save) return refuse({ code: 'no-trainer-open' })
    const past = gauntletOf(save).history.find((each) => each.number === number)
    const run = past && resume(past, true, save.roster)
    const replayed = run && viewReplayed(run)
    const isTrue = replayed?.run.score.total === past?.score
    return replayed && isTrue ? ok(replayed) : refuse({ code: 'gauntlet-no-replay' })
  }

  get #today(): string {
    return localDate(this.now())
  }

  #change(
    revision: number,
    change: (save: TrainerSave, run: Run | undefined) => Reply<GauntletReply>,
  ): Reply<GauntletReply> {
    const save = this.openSave()
    if (!save) return refuse({ code: 'no-trainer-open' })
    if (revision !== save.state.sequence) return refuse({ code: 'stale' })
    return change(save, this.#presentRun(save))
  }

  #setupFrom(origin: Origin, save: TrainerSave): Reply<Setup> {
    if (origin.of === 'code') {
      const read = readCode(origin.text, save.roster)
      if (!read.ok) return read
      if (read.value.kind === 'seed') return ok(read.value.setup)
      if (read.value.kind === 'run') return ok(read.value.run.setup)
      return refuse({ code: 'code-other-kind' })
    }
    const { tier } = origin
    if (tier > openTierOf(gauntletOf(save))) return refuse({ code: 'gauntlet-tier-closed' })
    switch (origin.of) {
      case 'chance':
        return ok({ seed: undated(this.newSeed()), tier })
      case 'daily':
        return ok({ seed: dailySeed(this.#today), tier })
      case 'words':
        if (origin.text.trim() === '') return refuse({ code: 'gauntlet-seed-blank' })
        return ok({ seed: seedOfWords(origin.text), tier })
    }
  }

  /** The step, the history and the coins go in one write: there is never one without the others. */
  #save(save: TrainerSave, before: Gauntlet, run: Run, events?: readonly DuelEvent[]) {
    const { game } = save.state
    const paysCoins = game.rules === 'adventure'
    const { gauntlet, coins } = withRun(before, run, { today: this.#today, paysCoins })
    save.update({
      gauntlet,
      playedAt: this.now(),
      ...(paysCoins && { game: payForRun(game, coins) }),
    })
    if (gauntlet.present) this.#runs.set(gauntlet.present, run)
    return this.#reply(save, events)
  }

  #presentRun(save: TrainerSave): Run | undefined {
    const { present } = gauntletOf(save)
    if (!present) return undefined
    if (!this.#runs.has(present)) {
      this.#runs.set(present, resume(present, present.isOver, save.roster))
    }
    return this.#runs.get(present)
  }

  #reply(save: TrainerSave, events: readonly DuelEvent[] = []): Reply<GauntletReply> {
    const run = this.#presentRun(save)
    const gauntlet = viewGauntlet(gauntletOf(save), run, save.roster, this.#today)
    return ok({ trainer: viewOf(save, this.now()), gauntlet, events })
  }
}
