import { playAdventure } from '@game/adventure/play'
import { playClassic } from '@game/classic/classic'
import { ok, refuse, type Transition } from '@game/lib/result'
import type { RosterIndex } from '@game/roster/roster-index'
import type { Game } from '@game/rule-sets'
import type { Reply, RequestOf, ValueOf } from '@shared/contract'
import type { Played } from '@shared/views'
import type { TrainerSave } from './trainer-save'
import { localDate } from './clock'
import { viewOf } from './views'

/** Undefined for a game under the other rules. */
type Rule<Event> = (game: Game, roster: RosterIndex) => Reply<Transition<Game, Event>> | undefined

/** Runs the open trainer's actions through the rules. Each is saved before it is answered. */
export class PlayService {
  constructor(
    private readonly openSave: () => TrainerSave | undefined,
    private readonly now: () => number,
  ) {}

  viewTrainer(): Reply<ValueOf<'viewTrainer'>> {
    const save = this.openSave()
    return save ? ok(viewOf(save, this.now())) : refuse({ code: 'no-trainer-open' })
  }

  playClassic({ revision, action }: RequestOf<'playClassic'>): Reply<ValueOf<'playClassic'>> {
    return this.#act(revision, (game, roster) =>
      game.rules === 'classic' ? playClassic(game, action, roster) : undefined,
    )
  }

  playAdventure({ revision, action }: RequestOf<'playAdventure'>): Reply<ValueOf<'playAdventure'>> {
    const today = localDate(this.now())
    return this.#act(revision, (game, roster) =>
      game.rules === 'adventure' ? playAdventure(game, action, roster, today) : undefined,
    )
  }

  #act<Event>(revision: number, rule: Rule<Event>): Reply<Played<Event>> {
    const save = this.openSave()
    if (!save) return refuse({ code: 'no-trainer-open' })
    if (revision !== save.state.sequence) return refuse({ code: 'stale' })
    const played = rule(save.state.game, save.roster) ?? refuse({ code: 'bad-request' })
    if (!played.ok) return played
    const playedAt = this.now()
    save.update({ game: played.value.state, playedAt })
    return ok({ trainer: viewOf(save, playedAt), events: played.value.events })
  }
}
