<script setup lang="ts">
import type { BoardRequest } from '@game/adventure/state'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { capsuleArt, portraitArt, SPARKLE } from '@renderer/art/gallery'
import { t, typeName } from '@shared/translator'
import GameMeter from '@renderer/ui/GameMeter.vue'
import { BERRY, lureArt, medalArt, PAW_PRINTS } from '../art'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure, useWorld } from '../play'
import { outOf } from '../words'

const GENERAL_ART = {
  rarity: SPARKLE,
  'first-throw': capsuleArt('closed'),
  'after-tussle': PAW_PRINTS,
  research: PAW_PRINTS,
  'after-berry': BERRY,
}

const game = useAdventure()
const world = useWorld()

function artOf({ wish }: BoardRequest): Art {
  if (wish.kind === 'species') return portraitArt(world.named(wish.name))
  if (wish.kind === 'type') return lureArt(wish.monsterType)
  return wish.kind === 'habitat' ? capsuleArt('closed', wish.habitat) : GENERAL_ART[wish.kind]
}

function wordsOf({ wish, needed }: BoardRequest): string {
  if (wish.kind === 'habitat') return t(`habitats.${wish.habitat}.wish`, { count: needed })
  const type = 'monsterType' in wish && typeName(wish.monsterType)
  return t(`board.wishes.${wish.kind}`, { ...wish, type, count: needed })
}
</script>

<template>
  <ul class="notes">
    <li v-for="request in game.requests" :key="request.id" class="stack pinned">
      <ArtImage :art="artOf(request)" />
      <p class="typed wish">{{ wordsOf(request) }}</p>
      <GameMeter
        :label="t('board.progress')"
        :share="request.progress / request.needed"
        :value="outOf(request.progress, request.needed)"
      />
      <CoinAmount class="reward" :coins="request.coins" />
    </li>
  </ul>
  <section class="pinned">
    <div class="row spread">
      <h2>{{ t('board.milestones') }}</h2>
      <p class="note">{{ t('board.automatic') }}</p>
    </div>
    <ol class="milestones">
      <li v-for="{ species, coins, stars, reached } in game.index.milestones" :key="species">
        <ArtImage :art="medalArt(reached)" :label="reached ? t('board.reached') : undefined" />
        <strong>{{ t('board.species', { count: species }) }}</strong>
        <span class="prize">
          <CoinAmount :coins="coins" />
          <ArtImage
            v-for="star in stars"
            :key="star"
            :art="capsuleArt('closed', 'star')"
            :label="t('adventure.items.star')"
          />
        </span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.notes {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: var(--gap-large);
  padding: 0.4rem;
}

.notes li {
  gap: var(--gap-small);
  rotate: -1.2deg;
}

.notes li:nth-child(even) {
  rotate: 1.2deg;
}

.notes li > .art {
  align-self: center;
  width: calc(8.5 * var(--unscaled));
}

.wish {
  flex: 1;
  font: 500 calc(0.75rem + 0.3 * var(--unscaled)) / 1.2 var(--font-display);
  text-align: center;
}

.reward {
  align-self: center;
  font-size: var(--text-large);
}

.milestones {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: var(--gap-small);
  margin-top: 0.3rem;
  font-size: 0.72rem;
}

.milestones li {
  display: grid;
  justify-items: center;
}

.milestones li > .art {
  width: 2.4rem;
}

.prize {
  display: flex;
}

.prize > .art {
  width: 1rem;
}
</style>
