<script setup lang="ts">
import { MAX_PARTY } from '@game/trainer/trainer'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '@shared/translator'
import { useSettings } from '@renderer/app/stores/settings'
import GameScreen from '@renderer/components/GameScreen.vue'
import WorldMap from '../map/WorldMap.vue'
import { COIN } from '../art'
import FigurePill from '../kit/FigurePill.vue'
import { useAdventure, useWorld } from '../play'
import { formOf } from '../words'
import HerdList from './HerdList.vue'
import MonsterDialog from './MonsterDialog.vue'
import OwnedCard from './OwnedCard.vue'
import { readyToEvolve } from './evolution'

const ROAMING = 14
/** From this text size, the party stands beside the ranch and cards are strips. */
const COMPACT_FROM = 150

const game = useAdventure()
const world = useWorld()
const openId = ref(Number(useRoute().query.monster) || undefined)
const settings = useSettings()
const compact = computed(() => settings.chosen.textSize >= COMPACT_FROM)
const opened = computed(() =>
  [...game.value.party, ...game.value.ranch].find(({ id }) => id === openId.value),
)
const ready = computed(() => readyToEvolve(game.value))

/** Favourites first, then the latest to arrive. */
const roaming = computed(() =>
  game.value.ranch
    .toSorted((a, b) => Number(a.locked ?? false) - Number(b.locked ?? false))
    .slice(-ROAMING)
    .map((owned) => ({
      id: owned.id,
      monster: world.named(owned.name),
      form: formOf(owned),
      role: 'wild' as const,
      caught: false,
      tracked: false,
    })),
)
</script>

<template>
  <GameScreen music="ranch" :title="t('ranch.title')" back="/">
    <template #backdrop>
      <WorldMap
        place="ranch"
        :trainer-name="game.name"
        :look="game.look"
        :outfit="game.outfit"
        :wanderers="roaming"
        :finds="[]"
        :decorations="game.decorations"
        :steerable="false"
        @reach="(target) => target.kind === 'monster' && (openId = target.id)"
      />
    </template>
    <template #tools
      ><FigurePill :art="COIN" :label="t('adventure.coinCount')" :value="game.coins"
    /></template>
    <section class="panel ledger" :class="{ compact }">
      <h2>{{ t('common.party', { count: game.party.length, most: MAX_PARTY }) }}</h2>
      <ul class="party" :aria-label="t('ranch.party')">
        <li v-for="(owned, place) in game.party" :key="owned.id">
          <OwnedCard
            :owned="owned"
            :compact="compact"
            :leader="place === 0"
            :ready="ready.has(owned.id)"
            :data-autofocus="place === 0 || undefined"
            @click="openId = owned.id"
          />
        </li>
        <li
          v-for="place in MAX_PARTY - game.party.length"
          :key="`free ${place}`"
          class="empty-place"
          aria-hidden="true"
        />
      </ul>
      <div class="stack herd"><HerdList :compact="compact" @open="(id) => (openId = id)" /></div>
    </section>
    <MonsterDialog v-if="opened" :owned="opened" @close="openId = undefined" />
  </GameScreen>
</template>

<style scoped>
.ledger {
  --figure: 3.9rem;
  --name-size: 0.72rem;

  display: grid;
  flex: 1 1 0;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  align-self: end;
  gap: 0.6rem;
  width: min(35.5rem, 100%);
  min-height: 0;
  padding: var(--gap) 1rem 1rem;
}

.party {
  display: grid;
  grid-auto-rows: 5.8rem;
  grid-template-columns: repeat(auto-fill, minmax(4.7rem, 1fr));
  gap: var(--gap-small);
  margin-bottom: 0.3rem;
}

.herd {
  gap: inherit;
  min-height: 0;
}

.compact {
  grid-template: auto minmax(0, 1fr) / 9.2rem minmax(0, 1fr);
  gap: 0.25rem var(--gap-small);
  margin-block: calc(-1 * var(--gap-small));
  padding: var(--gap-small) 0.6rem 0.6rem;
}

.compact h2 {
  font-size: 1rem;
}

.compact .party {
  grid-template: repeat(6, minmax(0, 2.6rem)) / minmax(0, 1fr);
  gap: 0.25rem;
  margin: 0;
}

.compact .herd {
  grid-area: 1 / 2 / span 2;
  gap: var(--gap-small);
}
</style>
