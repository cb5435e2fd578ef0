<script setup lang="ts">
import type { HabitatRule } from '@game/adventure/view'
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { sound } from '@renderer/audio/sound'
import { ruleName, ruleState, ruleText } from './habitat-words'
import RuleIcon from './RuleIcon.vue'

defineProps<{ rule: HabitatRule }>()
const open = defineModel<boolean>({ required: true })
</script>

<!-- The rule of the habitat that the trainer is in. -->
<template>
  <div class="rule">
    <button
      class="card-button"
      :aria-expanded="open"
      @click="((open = !open), sound.play('toggle'))"
    >
      <RuleIcon :rule="rule" />
      <span>{{ ruleState(rule) ?? ruleName(rule) }}</span>
      <component :is="open ? ChevronUp : ChevronDown" aria-hidden="true" />
    </button>
    <p v-if="open" class="note">{{ ruleText(rule) }}</p>
  </div>
</template>

<style scoped>
.rule {
  display: grid;
  gap: 0.15rem;
  padding-top: 0.35rem;
  border-top: 0.12rem dashed var(--paper-sunk);
}

button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.3rem;
  height: auto;
  border-radius: var(--radius-small);
  font: 600 0.85rem/1.1 var(--font-display);
  text-align: start;
}

.note {
  line-height: 1.2;
}
</style>
