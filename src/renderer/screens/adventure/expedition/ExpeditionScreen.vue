<script setup lang="ts">
import { heldIn } from '@game/adventure/bag'
import { CAPSULES } from '@game/adventure/ids'
import { Copy, Footprints } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { formatDate, formatNumber, t } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useGame } from '@renderer/app/stores/game'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import { itemArt } from '../art'
import MarkTag from '../kit/MarkTag.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { itemName } from '../words'

const game = useAdventure()
const world = useWorld()
const desktop = useDesktop()
const today = computed(() => game.value.expedition)
const items = computed(() =>
  [...CAPSULES, 'berry' as const]
    .map((item) => ({ item, count: heldIn(today.value.bag, item) }))
    .filter(({ count }) => count > 0),
)

function resultText(): string {
  const { date, score, stops } = today.value
  const caught = stops.map(({ ending }) => ending === 'caught')
  const marks = caught.map((was) => (was ? '●' : '○')).join('')
  return t('expedition.text', {
    date,
    points: t('expedition.points', { count: score }),
    marks,
    caught: caught.filter(Boolean).length,
    all: stops.length,
  })
}

// The game may have been open since yesterday.
onMounted(useGame().refresh)
</script>

<template>
  <GameScreen scene="title" music="village" :title="t('expedition.title')" back="/">
    <div class="panel layout">
      <section class="stack">
        <h2>{{ formatDate(Date.parse(`${today.date}T12:00`)) }}</h2>
        <p class="note">{{ t('expedition.rules') }}</p>
        <div class="well">
          <h3>{{ t('expedition.bag') }}</h3>
          <p v-for="{ item, count } in items" :key="item" class="item">
            <ArtImage :art="itemArt(item)" />{{
              t('expedition.item', { count, item: itemName(item) })
            }}
          </p>
        </div>
        <template v-if="today.status === 'done'">
          <p class="score">{{ t('expedition.score', { score: formatNumber(today.score) }) }}</p>
          <GameButton
            tone="sun"
            :icon="Copy"
            :effect="null"
            data-autofocus
            @click="desktop.copy(resultText())"
          >
            {{ t('expedition.copy') }}
          </GameButton>
        </template>
        <GameButton
          v-else
          class="start"
          tone="sun"
          size="large"
          :icon="Footprints"
          data-autofocus
          @click="playAdventure({ type: 'start-expedition' })"
        >
          {{ t('expedition.start') }}
        </GameButton>
      </section>
      <ol class="stops">
        <li v-for="({ name, points, ending }, place) in today.stops" :key="place">
          <MonsterCard :monster="world.named(name)">
            <span class="note">{{ t('expedition.points', { count: points }) }}</span>
            <MarkTag v-if="ending" class="ending" :tone="ending === 'caught' ? 'leaf' : 'coral'">
              {{ t(`expedition.endings.${ending}`) }}
            </MarkTag>
          </MonsterCard>
        </li>
      </ol>
    </div>
  </GameScreen>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: 15rem minmax(0, 1fr);
  gap: var(--gap-large);
  width: min(52rem, 100%);
  margin: auto;
}

h2,
.score {
  font: 600 var(--text-heading) var(--font-display);
}

.score,
.start {
  margin-top: auto;
  text-align: center;
}

.item {
  display: grid;
  grid-template-columns: 2rem 1fr;
  align-items: center;
  gap: var(--gap-small);
  margin-top: 0.2rem;
  font-size: 0.9rem;
}

.stops {
  --figure: 5.6rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
  gap: var(--gap);
}

.ending {
  position: absolute;
  top: -0.4rem;
  rotate: -5deg;
}

@container window (width < 56rem) {
  .layout {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
