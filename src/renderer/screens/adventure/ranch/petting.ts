import type { Monster } from '@game/roster/monster'
import { refAutoReset } from '@vueuse/core'
import { ref, watch } from 'vue'
import { sound } from '@renderer/audio/sound'

const STROKES = ['stroke-low', 'stroke-middle', 'stroke-high', 'purr'] as const
/** Strokes closer together than this are one cuddle. */
const CUDDLE_MS = 1800
const MOST_HEARTS = 12
const HEARTS_OF_BLISS = [0.15, 0.32, 0.5, 0.68, 0.85]

interface Heart {
  readonly id: number
  /** From 0 at the left of the picture to 1 at its right. */
  readonly across: number
}

/** Petting is the screen's alone: it saves nothing and pays nothing, so it is never a chore. */
export function usePetting(monster: () => Monster, onCuddle: () => void) {
  const strokes = refAutoReset(0, CUDDLE_MS)
  const hearts = ref<readonly Heart[]>([])
  const pose = ref<'left' | 'right' | 'bliss'>('left')
  let lastHeart = 0

  /** Without a place, as from a key, the hand goes from side to side. */
  function stroke(across = strokes.value % 2 === 0 ? 0.3 : 0.7): void {
    const effect = STROKES[strokes.value % STROKES.length] ?? 'purr'
    const isBliss = effect === 'purr'
    sound.play(effect)
    if (isBliss) sound.cry(monster())
    if (isBliss || strokes.value === 0) onCuddle()
    strokes.value++
    pose.value = isBliss ? 'bliss' : across < 0.5 ? 'left' : 'right'
    const risen = (isBliss ? HEARTS_OF_BLISS : [across]).map((at) => ({
      id: ++lastHeart,
      across: at,
    }))
    hearts.value = [...hearts.value, ...risen].slice(-MOST_HEARTS)
  }

  watch(strokes, (count) => count === 0 && (hearts.value = []))

  return { strokes, hearts, pose, stroke }
}
