<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { sound } from '@renderer/audio/sound'
import { t, typeName } from '@shared/translator'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import RarityStars from '@renderer/components/monster/RarityStars.vue'

defineProps<{
  monster: Monster
  /** Its strength there. */
  inAdventure?: number
}>()
</script>

<template>
  <button class="card-button" data-repeatable @click="sound.cry(monster)">
    <MonsterCard class="arrival" :monster="monster">
      <span class="note facts">
        {{
          t('rosters.preview.facts', {
            type: typeName(monster.type),
            strength: monster.strength,
          })
        }}
      </span>
      <RarityStars :rarity="monster.rarity" />
      <span v-if="inAdventure" class="note">
        {{ t('rosters.preview.inAdventure', { strength: inAdventure }) }}
      </span>
    </MonsterCard>
  </button>
</template>

<style scoped>
.arrival {
  --figure: 5.2rem;

  gap: 0.05rem;
}

.facts {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
