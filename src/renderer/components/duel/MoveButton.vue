<script setup lang="ts">
import type { Choice, Forecast, HealthChange } from '@game/duel/forecast'
import { kindOf, type MoveKind, type Status } from '@game/duel/moves'
import { activeOf, type Position } from '@game/duel/position'
import { Ban, Heart, HeartPlus, Sparkle } from '@lucide/vue'
import { computed, useId, type Component } from 'vue'
import type { Command } from '@shared/commands'
import { formatChange, t } from '@shared/translator'
import { useKeyOf } from '@renderer/input/key-labels'
import GameButton, { type Tone } from '@renderer/ui/GameButton.vue'
import { choiceText, consequencesOf, fightersOf, meaningText } from './narration'
import { hiddenHealing, resultText, verdictOf } from './narration'
import { actionName, actionTerm, statusTerm } from './terms'

const TONES: Readonly<Record<MoveKind, Tone>> = {
  strike: 'peach',
  signature: 'sun',
  trick: 'lilac',
  guard: 'sky',
  swap: 'leaf',
}

const SELF_GIVEN: readonly Status[] = ['rally', 'poise']

const { position, choice } = defineProps<{
  position: Position
  choice: Choice
  command: Command
}>()

const meaningId = useId()
const keyOf = useKeyOf()
const term = computed(() => actionTerm(choice.action, activeOf(position.sides[choice.seat]).card))

function marksOf(forecast: Forecast): { seat: number; icon: Component; text: string }[] {
  const { seat } = choice
  const earned = forecast.position.sides[seat].sparks - position.sides[seat].sparks
  // It would be the same on every button.
  const isRivalsOwnDoing = (gained: { seat: number; status: Status }): boolean =>
    gained.seat !== seat && SELF_GIVEN.includes(gained.status)
  const waiting = forecast.health.filter(({ isWaiting }) => isWaiting)
  const change = ({ before, after }: HealthChange): string => formatChange(after - before)
  return [
    ...(earned ? [{ seat, icon: Sparkle, text: formatChange(earned) }] : []),
    ...consequencesOf(forecast).flatMap((event) => {
      if (event.type === 'cancel') return { ...event, icon: Ban, text: actionName(event.action) }
      if (event.type !== 'status' || isRivalsOwnDoing(event)) return []
      const { icon, name } = statusTerm(event.status)
      return { ...event, icon, text: name }
    }),
    ...fightersOf(forecast).flatMap((fighter) => {
      const amount = hiddenHealing(forecast, fighter)
      return amount
        ? { ...fighter, icon: HeartPlus, text: t('duel.forecast.marks.healed', { amount }) }
        : []
    }),
    ...waiting
      .filter(
        (one, at) =>
          !waiting
            .slice(0, at)
            .some((other) => other.seat === one.seat && change(other) === change(one)),
      )
      .map((one) => ({
        ...one,
        icon: Heart,
        text: t('duel.forecast.marks.bench', { amount: change(one) }),
      })),
  ]
}
</script>

<template>
  <GameButton
    class="move"
    :class="{ refused: choice.refusal }"
    :tone="TONES[kindOf(choice.move)]"
    :command="command"
    :effect="null"
    :aria-describedby="meaningId"
  >
    <span class="for-readers">{{ choiceText(position, choice) }}</span>
    <span class="face" aria-hidden="true">
      <span class="title">
        <component :is="term.icon" />
        <span class="name" :class="{ short: choice.newcomer }">
          {{ choice.newcomer?.name ?? term.name }}
        </span>
        <kbd class="key-cap" :data-key="keyOf(command)" />
      </span>
      <template v-if="choice.forecast">
        <span
          v-for="{ seat, slot, name, before, after } in fightersOf(choice.forecast)"
          :key="`${seat} ${slot}`"
          class="result"
          :class="[`seat-${seat}`, { faints: after === 0 }]"
        >
          <span class="name short">{{ name }}</span>
          <template v-if="after === 0">{{ t('duel.forecast.marks.faints') }}</template>
          <template v-else>
            <b v-if="after !== before" :class="{ gain: after > before }">
              {{ formatChange(after - before) }}
            </b>
            <span class="left"><Heart />{{ after }}</span>
          </template>
        </span>
        <span v-if="choice.forecast.outcome !== null" class="verdict">
          {{ t(`duel.forecast.marks.${verdictOf(choice.forecast.outcome, choice.seat)}`) }}
        </span>
        <span v-else class="marks">
          <span
            v-for="({ seat, icon, text }, index) in marksOf(choice.forecast)"
            :key="index"
            :class="`seat-${seat}`"
          >
            <component :is="icon" />{{ text }}
          </span>
        </span>
      </template>
      <span v-else class="reason">{{ resultText(position, choice) }}</span>
      <span :id="meaningId" class="meaning">{{
        meaningText(position, choice, choice.forecast)
      }}</span>
    </span>
  </GameButton>
</template>

<style scoped>
.move.move {
  align-items: start;
  min-width: 0;
  padding: 0.35rem 0.35rem 0.45rem;
}

.move > :deep(.words) {
  flex: 1;
}

.move > :deep(.key-cap),
.meaning {
  display: none;
}

.move.refused {
  --fill: var(--paper-sunk);

  color: var(--text-soft);
}

.face {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  font-size: var(--text-small);
  text-align: start;
}

.title,
.result,
.left,
.marks,
.marks > * {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.title {
  padding: 0 0 0.1rem 0.15rem;
  font-size: 1.05rem;
}

.name {
  flex: 1;
  min-width: 0;
}

.short {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.title .short {
  font-size: 0.95rem;
}

.result {
  min-height: 1.3rem;
  padding-inline: 0.25rem 0.3rem;
  border-left: 0.35rem solid var(--team-deep);
  border-radius: 0.35rem;
  background: var(--cream);
}

.result b {
  color: #ad1f3a;
  font-size: 1rem;
  font-weight: inherit;
}

.result .gain {
  color: #1f6b35;
}

.left {
  gap: 0.05em;
  min-width: 2.1em;
}

.left .lucide {
  font-size: 0.75em;
}

.faints {
  background: var(--ink);
  color: var(--cream);
}

.marks {
  flex-wrap: wrap;
  gap: 0.15rem;
  font-size: 0.72rem;
}

.marks > * {
  gap: 0.1em;
  padding: 0.1em 0.35em 0.1em 0.2em;
  border-radius: 0.35rem;
  background: var(--team-deep);
  color: #ffffff;
}

.verdict {
  font-size: 1.1rem;
  text-align: center;
}

.reason,
.meaning {
  padding-inline: 0.2rem;
  font: 700 0.75rem / 1.2 var(--font-body);
}

@container style(--large-text: true) {
  .move:focus .meaning {
    display: block;
  }
}
</style>
