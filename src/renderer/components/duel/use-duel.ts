import { viewDuel, type Duel, type PlayedRound } from '@game/duel/duel'
import type { Move } from '@game/duel/moves'
import { activeOf } from '@game/duel/position'
import { nextTick, onMounted, ref, shallowRef } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { sound } from '@renderer/audio/sound'
import { useKeyOf } from '@renderer/input/key-labels'
import { playBack, type Director } from '@renderer/ui/motion/playback'
import { beatsOf, type Beat } from './beats'
import { eventsText, positionText, promptText } from './narration'
import { paragraph } from './terms'

/** After a person shows a move, so that a double press can't answer it too. */
const HAND_OVER_MS = 450

/**
 * Keeps the screen behind the duel while a round plays. `play` saves the move, and by the time
 * that it resolves, `duel` has it.
 */
export function useDuel(
  duel: () => Duel,
  play: (move: Move) => Promise<unknown>,
  introduction?: string,
) {
  const { announce } = useMessages()
  const keyOf = useKeyOf()
  const view = shallowRef(viewDuel(duel()))
  const beat = shallowRef<Beat>()
  /** From the press until its round has played. No other move is taken meanwhile. */
  const chosen = ref<Move>()

  async function playRound(director: Director, round: PlayedRound): Promise<void> {
    // All at once, so that a listener is not held to the pace of the pictures.
    announce(eventsText(round.before, round.events))
    for (const next of beatsOf(round)) {
      beat.value = next
      const newcomer = next.events.find((event) => event.type === 'enter')
      if (newcomer) sound.cry(activeOf(next.position.sides[newcomer.seat]).card)
      await director.hold(next.milliseconds, next.sound)
    }
  }

  async function catchUp(director: Director): Promise<void> {
    const next = viewDuel(duel())
    const round = next.rounds[view.value.rounds.length]
    if (round) await playRound(director, round)
    beat.value = undefined
    view.value = next
    if (next.outcome !== null)
      return sound.play(next.outcome === 0 || next.position.takeTurns ? 'victory' : 'defeat')
    announce(promptText(next))
    if (!round) await director.hold(HAND_OVER_MS, 'show')
  }

  async function choose(move: Move): Promise<void> {
    if (chosen.value) return
    chosen.value = move
    try {
      await play(move)
      await nextTick()
      if (duel().moves.length > view.value.turn) await playBack(catchUp)
    } finally {
      chosen.value = undefined
    }
  }

  const sayPosition = (): void => announce(positionText(view.value))

  onMounted(async () => {
    if (view.value.outcome !== null) return
    // After the screen's own title.
    await nextTick()
    const controls = t('duel.board.controls', { key: keyOf('choice0') })
    announce(paragraph(controls, introduction, positionText(view.value)))
  })

  return { view, beat, chosen, choose, sayPosition }
}
