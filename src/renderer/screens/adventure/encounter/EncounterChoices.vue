<script setup lang="ts">
import type { ActionOf } from '@game/adventure/state'
import type { AdventureEncounterView, Prospect, ThrowChoice } from '@game/adventure/view'
import { Cherry, Rabbit, Target } from '@lucide/vue'
import { computed, useId } from 'vue'
import { formatRoundChance, t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { reasonText } from './reasons'

type Choice = ActionOf<'throw' | 'run' | 'offer-berry'>

const { encounter, choice } = defineProps<{
  encounter: AdventureEncounterView
  choice: ThrowChoice
  waiting: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const id = useId()

interface Outlook {
  figure?: string
  reason?: string
  detail?: string
  refused?: boolean
}

/** An option's one figure, or why it is not on offer. */
function outlookOf(prospect: Prospect, detail?: string): Outlook {
  const { chance, refusal } = prospect
  if (!refusal) {
    return {
      figure: t('adventure.encounter.chance', { chance: formatRoundChance(chance) }),
      detail,
    }
  }
  const isUnarmed = prospect !== choice && choice.held === 0
  const reason = isUnarmed ? t('adventure.encounter.spent.unarmed') : reasonText(refusal)
  return { refused: true, reason }
}

/** Before a single throw, a berry only keeps the monster here for a later one. */
function berryOutlook(): Outlook {
  const { berry, chance } = choice
  const calms = t('adventure.encounter.calms')
  if (!berry.refusal && berry.chance === chance) {
    return { reason: t('adventure.encounter.noLikelier'), detail: calms }
  }
  return outlookOf(berry, encounter.patience ? t('adventure.encounter.calmsAndKeeps') : calms)
}

const options = computed(() => {
  const { sightingId } = encounter
  const outlooks: Record<Choice['type'], Outlook> = {
    throw: outlookOf(choice),
    run: { reason: t(`adventure.encounter.${sightingId === null ? 'skips' : 'stays'}`) },
    'offer-berry': berryOutlook(),
  }
  const buttons = [
    {
      action: { type: 'throw', capsule: choice.capsule },
      button: { tone: 'sun', icon: Target, command: 'choice0' },
      label: t(`adventure.encounter.throw.${choice.capsule}`),
    },
    {
      action: { type: 'run' },
      button: { tone: 'sky', icon: Rabbit, command: 'choice1' },
      label: t('encounter.run'),
    },
    {
      action: { type: 'offer-berry' },
      button: { tone: 'coral', icon: Cherry, command: 'choice2' },
      label: t('adventure.encounter.berry'),
    },
  ] as const
  return buttons.map((each) => ({ ...each, outlook: outlooks[each.action.type] }))
})
</script>

<template>
  <div class="options">
    <div
      v-for="({ action, button, label, outlook }, place) in options"
      :key="action.type"
      class="option"
    >
      <GameButton
        v-bind="button"
        :effect="null"
        :waiting="waiting || outlook.refused"
        :data-autofocus="place === 0 || undefined"
        :aria-describedby="`${id}-${place}`"
        @click="emit('choose', action)"
      >
        {{ label }}
      </GameButton>
      <p :id="`${id}-${place}`" class="note">
        <strong v-if="outlook.figure">{{ outlook.figure }}</strong>
        <span v-else>{{ outlook.reason }}</span>
        <span v-if="outlook.detail" class="detail">{{ outlook.detail }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  flex: 1 1 100%;
  grid-template-columns: 17fr 9fr 16fr 14fr;
  gap: var(--gap-small) var(--gap);
}

.option {
  display: grid;
  align-content: start;
  gap: 0.2rem;
}

.note {
  display: grid;
  min-height: 2.3rem;
  align-content: start;
  line-height: 1.2;
  text-align: center;
}

strong {
  color: var(--text);
  font: 600 1rem/1.2 var(--font-display);
}

/* Large text: each option is a row, with its figure beside it. */
@container window (width < 56rem) or (height < 35rem) {
  .options {
    grid-template-columns: minmax(0, 1fr);
  }

  .option {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    column-gap: var(--gap);
  }

  .note {
    min-height: 0;
    line-height: 1.1;
    text-align: start;
  }
}

/* The largest text: two options to a row, so that all four stay in view. */
@container window (height < 26rem) {
  .options {
    grid-template-columns: minmax(0, 9.5fr) minmax(0, 3fr) minmax(0, 6.5fr);
    gap: 0.2rem 0.4rem;
  }

  .option {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
  }

  .option:first-child,
  .option:last-child {
    grid-column: span 2;
  }

  .note {
    font-size: 0.75rem;
    line-height: 1;
    text-align: center;
  }

  strong {
    font-size: 0.9rem;
    line-height: 1;
  }

  /* Still read out with its button. */
  .detail {
    display: none;
  }
}
</style>
