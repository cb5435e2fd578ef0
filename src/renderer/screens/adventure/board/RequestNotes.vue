<script setup lang="ts">
import type { BoardRequest } from '@game/adventure/state'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { capsuleArt, portraitArt, SPARKLE } from '@renderer/art/gallery'
import { t, typeName } from '@shared/translator'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import GameMeter from '@renderer/ui/GameMeter.vue'
import { BERRY, gearArt, lureArt, medalArt, PAW_PRINTS } from '../art'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure, useWorld } from '../play'
import { outOf } from '../words'
import { authorOf, lineOf } from './authors'

const GENERAL_ART = {
  rarity: SPARKLE,
  'first-throw': capsuleArt('closed'),
  'after-tussle': PAW_PRINTS,
  research: gearArt('field-glasses'),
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
      <div class="author">
        <CharacterPortrait class="face" :who="authorOf(request)" expression="calm" framing="face" />
        <div>
          <h2>{{ t(`people.${authorOf(request)}.name`) }}</h2>
          <p class="note">{{ t(`people.${authorOf(request)}.role`) }}</p>
        </div>
      </div>
      <p class="line">{{ lineOf(request) }}</p>
      <p class="well wish">
        <ArtImage :art="artOf(request)" /><span class="typed">{{ wordsOf(request) }}</span>
      </p>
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
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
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

.author {
  display: grid;
  grid-template-columns: calc(1.4rem + 3.4 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
}

.face {
  overflow: clip;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--sky);
}

.line {
  flex: 1;
  font-size: 0.95rem;
  line-height: 1.25;
}

.wish {
  display: grid;
  grid-template-columns: calc(1rem + 2 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
  padding: var(--gap-small);
  font: 500 0.9rem/1.15 var(--font-display);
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
