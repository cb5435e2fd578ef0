<script setup lang="ts">
import { inForce, type TwistId } from '@game/duel/twists/twists'
import { computed } from 'vue'
import { t } from '@shared/translator'
import TermTip from './TermTip.vue'
import { twistName, twistState, twistText } from './twist-words'
import TwistIcon from './TwistIcon.vue'

/** More than these are medallions alone. */
const MOST_NAMED = 2

const { twists, round } = defineProps<{
  twists: readonly TwistId[]
  /** In a duel, the round whose state they show. */
  round?: number
  /** Those that are acting at this moment. */
  acting?: readonly TwistId[]
}>()

const entries = computed(() =>
  twists.map((id) => {
    const state = round ? twistState(id, round) : undefined
    const caption = state?.label ?? (twists.length <= MOST_NAMED ? twistName(id) : undefined)
    const present = round ? inForce(id, round) : id
    return { id, present, caption, name: twistName(id), text: twistText(id, round) }
  }),
)
</script>

<template>
  <div v-if="twists.length > 0" class="twists" role="group" :aria-label="t('twists.title')">
    <TermTip
      v-for="{ id, present, caption, name, text } in entries"
      :key="id"
      class="twist"
      :class="{ captioned: caption, acting: acting?.includes(present) }"
      :label="name"
      :meaning="text"
    >
      <TwistIcon :id="id" class="medallion" />
      <TwistIcon v-if="present !== id" :id="present" class="medallion" />
      <span v-if="caption" class="caption">{{ caption }}</span>
    </TermTip>
  </div>
</template>

<style scoped>
.twists {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.15rem;
}

.twist {
  display: inline-flex;
  align-items: center;
  border-radius: var(--round);
}

.captioned {
  background: var(--paper);
  box-shadow: inset 0 0 0 0.12rem var(--outline);
  color: var(--text);
}

.medallion {
  flex: none;
  width: var(--medallion, calc(2 * var(--unscaled)));
}

.acting .medallion {
  animation: stir calc(420ms * var(--tempo)) ease-out;
}

.caption {
  padding: 0.2em 0.7em 0.2em 0.3em;
  font: 600 0.85em / 1.1 var(--font-display);
}

@keyframes stir {
  35% {
    transform: scale(1.5) rotate(-12deg);
  }
}
</style>
