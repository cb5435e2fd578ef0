<script setup lang="ts">
import { groupLeavers, releaseCoins } from '@game/adventure/ranch/releasing'
import type { OwnedMonster } from '@game/adventure/state'
import { computed } from 'vue'
import { t } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import { useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'
import MarkTag from './MarkTag.vue'

const { monsters, hidden = 0 } = defineProps<{
  monsters: readonly OwnedMonster[]
  /** How many of them the list behind does not show. */
  hidden?: number
}>()
const emit = defineEmits<{ confirm: []; close: [] }>()

const game = useAdventure()
const world = useWorld()
const groups = computed(() => groupLeavers(game.value, monsters))
const coins = computed(() => monsters.reduce((sum, each) => sum + releaseCoins(each, world), 0))
const question = computed(() => {
  const [first, second] = monsters
  if (first && !second) return t('ranch.releaseOne', { name: nameOf(first) })
  return t('ranch.releaseQuestion', { count: monsters.length })
})

const warnings = computed(() => {
  const nicknames = monsters.flatMap(({ nickname }) => nickname ?? [])
  const lasts = new Set(groups.value.flatMap(({ monster, isLast }) => (isLast ? monster.name : [])))
  return [
    monsters.some(({ gleaming }) => gleaming) && t('ranch.releaseGleaming'),
    nicknames[0] && t('ranch.releaseNicknamed', { name: nicknames[0], count: nicknames.length }),
    lasts.size > 0 && t('ranch.releaseLast', { name: [...lasts][0], count: lasts.size }),
    hidden > 0 && t('ranch.releaseHidden', { count: hidden }),
  ].filter((warning) => typeof warning === 'string')
})
</script>

<template>
  <ConfirmDialog
    :title="question"
    :close-label="t('release.keep')"
    :confirm-label="t('ranch.release')"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <div class="scrolls stack details" tabindex="0" role="group" :aria-label="t('ranch.leavers')">
      <ul v-if="warnings.length > 0" class="problem">
        <li v-for="warning in warnings" :key="warning" class="typed">{{ warning }}</li>
      </ul>
      <ul class="leavers">
        <li v-for="{ monster, count, isLast } in groups" :key="monster.id">
          <PortraitFrame :monster="world.named(monster.name)" :form="formOf(monster)" />
          <div class="who">
            <strong class="typed">{{ nameOf(monster) }}</strong>
            <span v-if="count > 1">{{ t('adventure.times', { count }) }}</span>
            <span v-if="monster.nickname" class="note typed">{{ monster.name }}</span>
            <MarkTag v-if="monster.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
            <MarkTag v-if="isLast" tone="coral">{{ t('ranch.lastTag') }}</MarkTag>
          </div>
        </li>
      </ul>
      <p>{{ t('ranch.releaseWorth', { coins, count: monsters.length }) }}</p>
    </div>
  </ConfirmDialog>
</template>

<style scoped>
/* The list gives way, so that the question and its answers stay in view. */
div.scrolls.details {
  flex: 0 1 auto;
  gap: var(--gap-small);
}

.problem {
  font-size: 0.9rem;
  line-height: 1.2;
}

.leavers {
  --figure: 2.6rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: 0.3rem;
}

.leavers li {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  padding: 0.2rem;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.3rem;
  min-width: 0;
  line-height: 1.15;
}
</style>
