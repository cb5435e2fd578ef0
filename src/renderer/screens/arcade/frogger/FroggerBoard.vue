<script setup lang="ts">
import type {
  CauseOfDeath,
  Direction,
  FroggerEvent,
  FroggerState,
} from '@game/arcade/frogger/state'
import { sound, type Effect } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import FieldCanvas from '../FieldCanvas.vue'
import { useSteering, type RunInPlay } from '../use-run'
import { field } from './field'

const SOUNDS: Partial<Record<FroggerEvent['type'], Effect>> = {
  hop: 'hop',
  pad: 'pad',
  fly: 'fly',
  level: 'level-up',
  'time-low': 'time-low',
}
const DEATH_SOUNDS: Record<CauseOfDeath, Effect> = {
  vehicle: 'squash',
  snake: 'snap',
  water: 'splash',
  crocodile: 'snap',
  edge: 'splash',
  'taken-pad': 'splash',
  bank: 'crash',
  time: 'time-up',
}

const { run } = defineProps<{ run: RunInPlay<FroggerState, Direction, FroggerEvent> }>()

function captionOf(event: FroggerEvent): string | undefined {
  if (event.type === 'died') return t(`arcade.frogger.deaths.${event.cause}`)
  if (event.type === 'pad') return t('arcade.frogger.home', event)
  return event.type === 'level' ? t('arcade.frogger.cleared', event) : undefined
}

useSteering(run)
run.onEvent((event) => {
  const effect = event.type === 'died' ? DEATH_SOUNDS[event.cause] : SOUNDS[event.type]
  if (effect) sound.play(effect)
})
</script>

<template>
  <FieldCanvas
    :run="run"
    :field="field"
    :label="t('arcade.frogger.field')"
    :caption-of="captionOf"
  />
</template>
