<script setup lang="ts">
import type { OwnedMonster } from '@game/adventure/state'
import { cardOf, edgeOf } from '@game/duel/cards'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { sound } from '@renderer/audio/sound'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import BondHearts from '../kit/BondHearts.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'

const EDGES = { 1: 'strong', 0: 'even', [-1]: 'weak' } as const

const { against } = defineProps<{ against: string }>()
const emit = defineEmits<{ close: [] }>()

const { roster } = useGame()
const game = useAdventure()
const world = useWorld()

const edgeWith = ({ name }: OwnedMonster) =>
  EDGES[edgeOf(cardOf(roster, name), cardOf(roster, against))]

async function choose(monster: OwnedMonster): Promise<void> {
  emit('close')
  if (monster === game.value.party[0]) return
  sound.cry(world.named(monster.name))
  await playAdventure({ type: 'lead', id: monster.id })
}
</script>

<template>
  <GameDialog :title="t('partner.question')" roomy @close="emit('close')">
    <p class="note">{{ t('partner.meaning') }}</p>
    <ul>
      <li v-for="monster in game.party" :key="monster.id">
        <button class="card-button" @click="choose(monster)">
          <MonsterCard
            :monster="world.named(monster.name)"
            :name="nameOf(monster)"
            :form="formOf(monster)"
          >
            <BondHearts :bond="monster.bond ?? 0" />
            <span class="note" :class="edgeWith(monster)">
              {{ t(`partner.edges.${edgeWith(monster)}`) }}
            </span>
          </MonsterCard>
        </button>
      </li>
    </ul>
  </GameDialog>
</template>

<style scoped>
ul {
  --figure: calc(1.5rem + 3.5 * var(--unscaled));

  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}

.strong {
  color: var(--text-good);
  font-weight: 800;
}

.weak {
  color: var(--text-problem);
}
</style>
