<script setup lang="ts">
import { STEPS_PER_SECOND } from '@game/arcade/snakepong/court'
import type { PaddleInput } from '@game/arcade/snakepong/paddle'
import type {
  SnakepongEvent,
  SnakepongInput,
  SnakepongState,
  Surface,
} from '@game/arcade/snakepong/state'
import { sound, type Effect } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { heldCommands } from '@renderer/input/commands'
import { watch } from 'vue'
import FieldCanvas from '../FieldCanvas.vue'
import { useSteering, type RunInPlay } from '../use-run'
import { field } from './field'
import { isGoal } from './instant'

const BOUNCES: Record<Surface, Effect> = {
  wall: 'bounce-wall',
  paddle: 'bounce-paddle',
  head: 'bounce-snake',
  body: 'bounce-snake',
}

const { run } = defineProps<{ run: RunInPlay<SnakepongState, SnakepongInput, SnakepongEvent> }>()

function soundsOf(event: SnakepongEvent): Effect[] {
  if (event.type === 'serve') return ['bounce-paddle']
  if (event.type === 'bounce') return [BOUNCES[event.off]]
  if (event.type !== 'point') return []
  if (!isGoal(event)) return ['crash', 'point-lost']
  return [event.to === 'player' ? 'point-won' : 'point-lost']
}

const captionOf = (event: SnakepongEvent): string | undefined =>
  event.type === 'point' ? t(`arcade.snakepong.causes.${event.cause}`) : undefined

/** Follows what is held rather than presses, so that no key stays down through a pause. */
function paddleInput(): PaddleInput {
  const held = heldCommands().findLast(
    (command) => command === 'paddleUp' || command === 'paddleDown',
  )
  if (!held || !run.isLive) return 'paddle-stop'
  return held === 'paddleUp' ? 'paddle-up' : 'paddle-down'
}

useSteering(run)
if (run.plan.twoPlayers) watch(paddleInput, (input) => run.press(input))
run.onEvent((event) => {
  // A step is drawn after it is played, so a sound waits for the ball to get there.
  const delay = 'moment' in event ? (1000 * event.moment) / STEPS_PER_SECOND : 0
  for (const effect of soundsOf(event)) setTimeout(() => sound.play(effect), delay)
})
</script>

<template>
  <FieldCanvas
    :run="run"
    :field="field"
    :label="t('arcade.snakepong.field')"
    :caption-of="captionOf"
  />
</template>
