<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { t } from '@shared/translator'
import { medalArt } from '../art'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure } from '../play'
import { outOf } from '../words'

const game = useAdventure()
</script>

<template>
  <ul>
    <li
      v-for="{ id, progress, needed, coins, earned } in game.achievements"
      :key="id"
      class="pinned"
    >
      <ArtImage :art="medalArt(earned)" />
      <div>
        <h2>{{ t(`board.achievements.${id}.name`) }}</h2>
        <p class="note">{{ t(`board.achievements.${id}.task`, { count: needed }) }}</p>
        <p class="row spread">
          <strong>{{ earned ? t('board.earned') : outOf(progress, needed) }}</strong>
          <CoinAmount :coins="coins" />
        </p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(calc(11rem + 4 * var(--unscaled)), 1fr));
  gap: var(--gap);
}

ul > li.pinned {
  display: grid;
  grid-template-columns: calc(1.4rem + 1.8 * var(--unscaled)) 1fr;
  align-items: center;
  gap: var(--gap-small);
  padding: var(--gap-small) var(--gap) var(--gap-small) var(--gap-small);
  font-size: var(--text-small);
}

h2 {
  font-size: 1rem;
}
</style>
