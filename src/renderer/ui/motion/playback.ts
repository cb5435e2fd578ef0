import { sound, type Effect } from '@renderer/audio/sound'
import { intercept } from '@renderer/input/layers'
import { useSettings } from '@renderer/app/stores/settings'

/** What a script paces itself with. After a skip, none of it takes any time. */
export interface Director {
  /** Waits for a movement. With reduced motion there is none to wait for. */
  move(milliseconds: number, effect?: Effect): Promise<void>
  /** Waits for the player to take something in. */
  hold(milliseconds: number, effect?: Effect): Promise<void>
}

/** The style that gives CSS a move's length as `--beat`, at the player's animation speed. */
export const beatStyle = (milliseconds: number) => ({
  '--beat': `calc(${milliseconds}ms * var(--tempo))`,
})

/** Plays what has already happened. Any key, click or button skips to the end, and does no more. */
export async function playBack(script: (director: Director) => Promise<void>): Promise<void> {
  const settings = useSettings()
  let skipped = false
  let wake = (): void => undefined

  async function hold(milliseconds: number, effect?: Effect): Promise<void> {
    if (skipped) return
    if (effect) sound.play(effect)
    await new Promise<void>((resolve) => {
      wake = resolve
      setTimeout(resolve, milliseconds / settings.chosen.animationSpeed)
    })
  }

  async function move(milliseconds: number, effect?: Effect): Promise<void> {
    if (!settings.reducedMotion) await hold(milliseconds, effect)
  }

  const stopIntercepting = intercept(() => {
    skipped = true
    wake()
  })
  try {
    await script({ move, hold })
  } finally {
    stopIntercepting()
  }
}
