<script setup lang="ts">
import type { OddsView, ThrowChoice } from '@game/adventure/view'
import { Calculator } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatChance, joinSentences, t } from '@shared/translator'
import OddsMeters from '@renderer/components/encounter/OddsMeters.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { itemName } from '../words'
import { assumptionsOf, capsuleText, modifierText } from './workings'

const { odds, choice } = defineProps<{ odds: OddsView; choice: ThrowChoice }>()

const open = ref(false)
const meeting = computed(() => ({
  capsule: itemName(choice.capsule),
  chance: formatChance(choice.chance),
}))
const start = computed(() => ({
  strength: odds.strength,
  rarity: odds.rarity,
  rolls: choice.odds.rolls,
  misses: odds.strength * odds.rarity,
}))
const steps = computed(() => [capsuleText(choice) ?? [], odds.modifiers.map(modifierText)].flat())
</script>

<!-- The arithmetic behind a chance of a catch, one press away. -->
<template>
  <GameButton
    size="small"
    :icon="Calculator"
    :label="t('adventure.workings.open')"
    command="choice5"
    @click="open = true"
  />
  <GameDialog v-if="open" :title="t('adventure.workings.title', odds)" roomy @close="open = false">
    <div
      class="scrolls stack sums"
      tabindex="0"
      role="group"
      :aria-label="t('adventure.workings.open')"
    >
      <p v-if="choice.held > 0">
        <strong>{{ t('adventure.workings.meeting', meeting) }}</strong>
        {{ assumptionsOf(choice).reduce(joinSentences) }}
      </p>
      <div class="well stack">
        <h3>{{ t('odds.heading') }}</h3>
        <OddsMeters :odds="choice.odds" />
      </div>
      <p>
        {{
          joinSentences(t('adventure.workings.base', start), t('adventure.workings.flights', start))
        }}
      </p>
      <ul v-if="steps.length > 0">
        <li v-for="step in steps" :key="step">{{ step }}</li>
      </ul>
    </div>
  </GameDialog>
</template>

<style scoped>
div.scrolls.sums {
  flex: 0 1 auto;
  gap: var(--gap-small);
}

.well {
  gap: 0.2rem;
}

ul {
  color: var(--text-good);
  font-weight: 700;
}
</style>
