<script setup lang="ts">
import type { Choice } from '@game/adventure/activities/encounter/choices'
import type { AdventureEncounterView, Preparation, ThrowChoice } from '@game/adventure/view'
import { Cherry, Footprints, Rabbit, Target } from '@lucide/vue'
import { computed, useId } from 'vue'
import { chancesOf } from '@renderer/components/encounter/chances'
import { formatChance, t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'

const SPENT = ['no-berries', 'already-fed', 'too-close', 'ranch-full', 'star-wont-hold'] as const

const { encounter, choice } = defineProps<{
  encounter: AdventureEncounterView
  choice: ThrowChoice
  waiting: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const id = useId()

const whyNot = (refusal: Preparation['refusal']): string =>
  t(`adventure.encounter.spent.${SPENT.find((code) => code === refusal?.code) ?? 'other'}`)

/** What a preparation would make of the chosen throw, or why it can't be done. */
function prospect({ refusal, throwsAfter }: Preparation, detail: string): string[] {
  const after = throwsAfter.find(({ capsule }) => capsule === choice.capsule)
  if (after && !refusal) return [t('adventure.encounter.then', chancesOf(after.odds)), detail]
  return [whyNot(refusal)]
}

const options = computed(() => {
  const startle = { chance: formatChance(encounter.sneak.startlePercent / 100) }
  return [
    {
      action: { type: 'throw', capsule: choice.capsule },
      button: { tone: 'sun', icon: Target, command: 'choice0' },
      label: t(`adventure.encounter.throw.${choice.capsule}`),
      notes: [
        choice.refusal
          ? whyNot(choice.refusal)
          : t('adventure.encounter.capsuleOdds', chancesOf(choice.odds)),
      ],
    },
    {
      action: { type: 'run' },
      button: { tone: 'sky', icon: Rabbit, command: 'choice1' },
      label: t('encounter.run'),
      notes: [
        t(
          encounter.sightingId === null ? 'adventure.encounter.skips' : 'adventure.encounter.stays',
        ),
      ],
    },
    {
      action: { type: 'offer-berry' },
      button: { tone: 'coral', icon: Cherry, command: 'choice2' },
      label: t('adventure.encounter.berry'),
      notes: prospect(
        encounter.berry,
        encounter.patience ? t('adventure.encounter.berryHelp') : '',
      ),
    },
    {
      action: { type: 'sneak' },
      button: { tone: 'leaf', icon: Footprints, command: 'choice3' },
      label: t('adventure.encounter.sneak'),
      notes: prospect(encounter.sneak, t('adventure.encounter.startle', startle)),
    },
  ] as const
})
</script>

<template>
  <div class="options">
    <div
      v-for="({ action, button, label, notes }, place) in options"
      :key="action.type"
      class="option"
    >
      <GameButton
        v-bind="button"
        :effect="null"
        :waiting="waiting"
        :data-autofocus="place === 0 || undefined"
        :aria-describedby="`${id}-${place}`"
        @click="emit('choose', action)"
      >
        {{ label }}
      </GameButton>
      <p :id="`${id}-${place}`" class="note">
        <span v-for="note in notes" :key="note">{{ note }} </span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.options {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  gap: var(--gap-small) var(--gap);
}

.option {
  display: grid;
  flex: 1 1 13rem;
  align-content: start;
  gap: 0.2rem;
}

.option:first-child {
  flex-basis: 16.5rem;
}

.option:nth-child(2) {
  flex-basis: 8rem;
}

.note {
  display: grid;
  min-height: 2.4em;
  align-content: start;
  line-height: 1.2;
  text-align: center;
}
</style>
