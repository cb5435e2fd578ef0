import { GAMES } from '@game/arcade/games'
import { Loop, type Frame } from '@game/arcade/loop'
import type { Standing } from '@game/arcade/rules'
import type { Log, Run } from '@game/arcade/schema'
import { createEventHook, onKeyStroke, useIntervalFn, useRafFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch, watchEffect, type Ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { onInterruption } from '@renderer/input/interruption'
import { shortcutLetter } from '@renderer/input/keyboard'
import { useMessages } from '@renderer/app/stores/messages'
import { DIRECTIONS, type Direction } from '@shared/commands'
import { useCommands, type Press } from '@renderer/input/commands'

const SLOW_SPEED = 0.6
const COUNTDOWN_FROM = 3
const COUNT_MS = 600

/** A run to play, or with its log, one to watch. */
export type Plan = Omit<Run, 'log'> & { readonly log?: Log }

type Phase = 'loading' | 'countdown' | 'playing' | 'paused' | 'over'

/** A run as its board and scoreboard see it. Listeners last as long as the component does. */
export interface RunInPlay<State = unknown, Input = string, Event = unknown> {
  readonly plan: Plan
  readonly phase: Phase
  readonly state: State
  /** Changes only when one of its numbers does. */
  readonly standing: Standing
  /** Not reactive. */
  readonly frame: Frame<State>
  /** Whether the player's presses count now. */
  readonly isLive: boolean
  /** For the board, once it can be seen. */
  begin(): void
  press(input: Input): void
  onEvent(listener: (event: Event, seconds: number) => void): void
  onFrame(listener: () => void): void
}

const isCloseShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey) && shortcutLetter(event) === 'w'

/** Runs a game's loop on the page's frames, with its countdown and its pause. */
export function useRun(plan: Plan, replaySpeed: Readonly<Ref<number>>) {
  const { rules, isRealTime } = GAMES[plan.game]
  const loop = new Loop(rules, plan, plan.log)
  const events = createEventHook<[unknown, number]>()
  const frames = createEventHook()
  const phase = ref<Phase>('loading')
  const count = ref(0)
  const isWaiting = ref(loop.isWaiting)
  const state = shallowRef(loop.frame.current)
  const standing = computed<Standing>((last) => {
    const next = rules.standing(state.value)
    return last && JSON.stringify(last) === JSON.stringify(next) ? last : next
  })
  let beginsPaused = false

  function playFrame({ delta }: { delta: number }): void {
    if (phase.value !== 'playing') return
    const speed = plan.log ? replaySpeed.value : plan.slow ? SLOW_SPEED : 1
    loop.advance(delta / 1000, speed, (event, seconds) => void events.trigger(event, seconds))
    showFrame()
  }

  function showFrame(): void {
    state.value = loop.frame.current
    isWaiting.value = loop.isWaiting
    void frames.trigger()
    if (loop.isOver) phase.value = 'over'
  }

  function countDownTo(next: number): void {
    count.value = next
    sound.play(next > 0 ? 'countdown' : 'go')
    if (next === 0) phase.value = 'playing'
  }

  function resume(): void {
    const needsWarning = isRealTime && !plan.log
    phase.value = needsWarning ? 'countdown' : 'playing'
    if (!needsWarning) return
    useMessages().announce(t('arcade.getReady'))
    countDownTo(COUNTDOWN_FROM)
  }

  /** A run that is decided ends instead, so that nothing can throw its result away. */
  function pause(): void {
    if (phase.value === 'loading') beginsPaused = true
    if (phase.value !== 'playing' && phase.value !== 'countdown') return
    loop.skipToEnd()
    if (loop.isOver) return showFrame()
    phase.value = 'paused'
    sound.play('pause')
  }

  const clock = useRafFn(playFrame, { immediate: false })
  const countdown = useIntervalFn(() => countDownTo(count.value - 1), COUNT_MS, {
    immediate: false,
  })
  watchEffect(() =>
    phase.value === 'playing' && !isWaiting.value ? clock.resume() : clock.pause(),
  )
  watch(phase, (now) => (now === 'countdown' ? countdown.resume() : countdown.pause()))

  onInterruption(pause)
  // No key steers while one of these is down, and the desktop may be about to take them all.
  if (isRealTime) onKeyStroke(['Alt', 'Meta'], pause)
  // W also means up, so the shortcut that closes a window is most likely a slip.
  onKeyStroke(isCloseShortcut, (event) => {
    if (plan.log) return
    if (phase.value !== 'over' || event.repeat) event.preventDefault()
    pause()
  })

  const run: RunInPlay = {
    plan,
    get phase() {
      return phase.value
    },
    get state() {
      return state.value
    },
    get standing() {
      return standing.value
    },
    get frame() {
      return loop.frame
    },
    get isLive() {
      return phase.value === 'playing' && !plan.log
    },
    begin() {
      if (phase.value !== 'loading') return
      if (beginsPaused) phase.value = 'paused'
      else resume()
    },
    press(input) {
      loop.press(input)
      isWaiting.value = false
    },
    onEvent: events.on,
    onFrame: frames.on,
  }

  return { run, count, pause, resume, stop: () => void (phase.value = 'over'), log: () => loop.log }
}

/** Gives the four directions to a run: one press, one move, however long the key is held. */
export function useSteering(run: Pick<RunInPlay<unknown, Direction>, 'isLive' | 'press'>): void {
  for (const direction of DIRECTIONS) {
    useCommands({
      [direction]({ repeat }: Press) {
        if (run.isLive && !repeat) run.press(direction)
      },
    })
  }
}
