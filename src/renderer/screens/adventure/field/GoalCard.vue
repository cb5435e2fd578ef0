<script setup lang="ts">
import type { HabitatId } from '@game/adventure/ids'
import { Flag, NotebookPen } from '@lucide/vue'
import { computed, useId } from 'vue'
import { t, typeName } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import type { Target } from '../map/types'
import { playAdventure, useAdventure } from '../play'
import { restockText } from '../words'
import { useErrands } from './errands'
import { goalText, shortcutTo, type Shortcut } from './goal'

const emit = defineEmits<{ acted: []; choose: [first: HabitatId]; reach: [target: Target] }>()

const session = useGame()
const game = useAdventure()
const { travel, visit, talk } = useErrands()
const shortcut = computed(() => shortcutTo(game.value))
const restockId = useId()
const restocking = computed(() => {
  const { shop, coins } = game.value
  return shop.restock && shop.restock.cost <= coins ? shop.restock : undefined
})
const lures = computed(() => game.value.lures.filter(({ habitat }) => habitat === game.value.place))

async function take(chosen: Shortcut): Promise<void> {
  if (chosen.action === 'choose') return emit('choose', chosen.first)
  if (chosen.action === 'reach') return emit('reach', chosen.target)
  if (chosen.action === 'open') return visit(chosen.destination, chosen.query)
  if (chosen.action === 'talk') return talk(chosen.person)
  await travel(chosen.to)
  emit('acted')
}

async function restock(): Promise<void> {
  if (await playAdventure({ type: 'restock' }))
    useMessages().toast(t('adventure.world.restocked', { count: game.value.coins }))
  emit('acted')
}
</script>

<template>
  <section class="panel stack goal">
    <div class="row spread">
      <h2><Flag aria-hidden="true" /> {{ t('goals.heading') }}</h2>
      <GameButton
        class="journal"
        size="small"
        effect="page"
        :icon="NotebookPen"
        @click="visit('journal')"
      >
        {{ t('story.journal.title') }}
      </GameButton>
    </div>
    <p v-if="session.isJustOpened" class="note recap">{{ t(`story.recap.${game.story.act}`) }}</p>
    <p role="status">{{ goalText(game) }}</p>
    <div v-if="shortcut" class="row">
      <GameButton size="small" tone="sun" @click="take(shortcut)">
        {{ t(`goals.actions.${shortcut.action}`) }}
      </GameButton>
    </div>
    <div v-if="restocking" class="row restock">
      <GameButton size="small" effect="buy" :aria-describedby="restockId" @click="restock">
        {{ t('adventure.world.restock', { cost: restocking.cost }) }}
      </GameButton>
      <p :id="restockId" class="note">{{ restockText(restocking) }}</p>
    </div>
    <p v-for="{ monsterType, arrivals } in lures" :key="monsterType" class="note">
      {{ t('adventure.world.lure', { type: typeName(monsterType), count: arrivals }) }}
    </p>
    <slot />
  </section>
</template>

<style scoped>
.goal {
  gap: 0.3rem;
  max-height: 100%;
  overflow: hidden auto;
  padding: 0.55rem var(--gap) 0.85rem;
  border-radius: var(--radius);
  font-size: 0.85rem;
}

.journal.journal,
.restock > button.button {
  min-height: 1.6rem;
  padding-block: 0;
  font-size: var(--text-small);
}

.restock {
  gap: 0.1rem var(--gap-small);
  padding-top: 0.4rem;
  border-top: 0.12rem dashed var(--paper-sunk);
}

.restock p {
  line-height: 1.15;
}

.recap {
  font-style: italic;
}

h2 {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  color: var(--text-good);
  font-size: 0.9rem;
}
</style>
