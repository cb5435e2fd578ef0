import type { GameView, RuleSet } from '@game/rule-sets'
import type { Look } from '@game/trainer/look'
import { computed, type ComputedRef } from 'vue'
import { useGame } from './game'

type OpenGame<Rules extends RuleSet> = Extract<GameView, { rules: Rules }> & {
  /** The trainer's. */
  readonly name: string
  readonly look: Look
}

/** For a screen of one rule set. It outlives the session, as a screen that is closing still draws. */
export function useOpenGame<Rules extends RuleSet>(rules: Rules): ComputedRef<OpenGame<Rules>> {
  const store = useGame()
  const isWanted = (game: GameView): game is Extract<GameView, { rules: Rules }> =>
    game.rules === rules

  return computed((last) => {
    const { trainer } = store
    if (trainer && isWanted(trainer.game))
      return { ...trainer.game, name: trainer.name, look: trainer.look }
    if (!last) throw new Error(`No ${rules} game is open.`)
    return last
  })
}
