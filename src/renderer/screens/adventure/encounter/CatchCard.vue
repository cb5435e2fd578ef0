<script setup lang="ts">
import type { AdventureEvent } from '@game/adventure/events'
import { Heart, Wind } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { joinSentences, t } from '@shared/translator'
import { useCommands } from '@renderer/input/commands'
import { focusFirst } from '@renderer/input/focus'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameMeter from '@renderer/ui/GameMeter.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { outOf } from '../words'

const { event } = defineProps<{ event: Extract<AdventureEvent, { type: 'caught' }> }>()
const emit = defineEmits<{ decide: [release: boolean] }>()

const asking = ref(false)
const essenceAfter = computed(() => event.release.essence + 1)
const summary = computed(() => {
  const reward = t(
    event.isNew ? 'adventure.encounter.newSpecies' : 'adventure.encounter.duplicate',
    event,
  )
  return joinSentences(t(`adventure.news.${event.home}`, event.monster), reward)
})

function release(): void {
  if (event.monster.gleaming || event.isNew) asking.value = true
  else emit('decide', true)
}

useCommands({ back: () => emit('decide', false) })
onMounted(() => {
  focusFirst()
  useMessages().announce(summary.value)
})
</script>

<template>
  <div class="row card">
    <p class="typed summary">{{ summary }}</p>
    <GameButton
      tone="sun"
      size="large"
      :icon="Heart"
      command="choice0"
      data-autofocus
      @click="emit('decide', false)"
    >
      {{ t('adventure.encounter.keep') }}
    </GameButton>
    <GameButton
      tone="sky"
      size="large"
      :icon="Wind"
      command="choice1"
      :effect="null"
      @click="release"
    >
      {{ t('adventure.encounter.release', { coins: event.release.coins }) }}
    </GameButton>
    <GameMeter
      class="essence"
      :label="
        t(
          event.release.next.into
            ? 'adventure.encounter.towardsEvolution'
            : 'adventure.encounter.towardsLure',
        )
      "
      :share="Math.min(essenceAfter / event.release.next.cost, 1)"
      :value="outOf(essenceAfter, event.release.next.cost)"
      colour="var(--lilac)"
    />
    <ReleaseQuestion
      v-if="asking"
      :monsters="[event.monster]"
      @confirm="emit('decide', true)"
      @close="asking = false"
    />
  </div>
</template>

<style scoped>
.card {
  flex: 1 1 100%;
  min-height: 4.9rem;
}

.summary {
  flex: 1 1 100%;
  margin-top: -0.3rem;
}

.essence {
  flex: 0 1 20rem;
  margin-left: auto;
}
</style>
