<script setup lang="ts">
import type { AdventureEvent } from '@game/adventure/events'
import { groupLeavers, isPrecious } from '@game/adventure/ranch/releasing'
import { Heart, Wind } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { joinSentences, t } from '@shared/translator'
import { useCommands } from '@renderer/input/commands'
import { focusFirst } from '@renderer/input/focus'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GainList from '../kit/GainList.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { useAdventure } from '../play'

const { event } = defineProps<{
  event: Extract<AdventureEvent, { type: 'caught' }>
  /** All that came with it. */
  events: readonly AdventureEvent[]
}>()
const emit = defineEmits<{ decide: [release: boolean] }>()

const game = useAdventure()
const asking = ref(false)
const summary = computed(() => {
  const reward = t(
    event.isNew ? 'adventure.encounter.newSpecies' : 'adventure.encounter.duplicate',
    event,
  )
  return joinSentences(t(`adventure.news.${event.home}`, event.monster), reward)
})

function release(): void {
  if (groupLeavers(game.value, [event.monster]).some(isPrecious)) asking.value = true
  else emit('decide', true)
}

useCommands({ back: () => emit('decide', false) })
onMounted(() => {
  focusFirst()
  useMessages().announce(summary.value)
})
</script>

<!-- Keep takes Throw's place and key. Release has a place and a key that no choice had. -->
<template>
  <div class="card">
    <div class="row gains">
      <p class="typed">{{ summary }}</p>
      <GainList :events="events" />
    </div>
    <div class="row spread answers">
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
        :icon="Wind"
        command="choice6"
        :effect="null"
        destructive
        @click="release"
      >
        {{ t('adventure.encounter.release', { coins: event.releaseCoins }) }}
      </GameButton>
    </div>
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
  display: grid;
  flex: 1 1 100%;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap-small);
}

.answers > :first-child {
  width: 17rem;
}

@container window (width < 56rem) or (height < 35rem) {
  .card {
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .answers > button:first-child,
  .answers > button:last-child {
    width: 100%;
  }
}
</style>
