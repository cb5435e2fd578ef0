<script setup lang="ts">
import { heldIn } from '@game/adventure/bag'
import { CAPSULES } from '@game/adventure/ids'
import { Copy, Footprints } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { formatDate, t } from '@shared/translator'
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
const { query } = useRoute()
/** The day that the player chose or has just played. It stays on show across midnight if it is done. */
const day = ref(query.date ?? game.value.expedition.date)
const shown = computed(() => {
  const { expedition, earlierExpedition: earlier } = game.value
  return earlier && earlier.date === day.value ? earlier : expedition
})
const other = computed(() =>
  shown.value === game.value.expedition ? game.value.earlierExpedition : game.value.expedition,
)
const items = computed(() =>
  [...CAPSULES, 'berry' as const]
    .map((item) => ({ item, count: heldIn(shown.value.bag, item) }))
    .filter(({ count }) => count > 0),
)

function resultText(): string {
  const { date, score, stops } = shown.value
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

const dayText = (date: string): string => formatDate(Date.parse(`${date}T12:00`))

async function setOut(): Promise<void> {
  const accepted = await playAdventure({ type: 'start-expedition', date: shown.value.date })
  if (!accepted) await useGame().refresh()
}
</script>

<template>
  <GameScreen scene="title" music="village" :title="t('expedition.title')" back="/">
    <div class="panel panes">
      <section class="stack scrolls">
        <h2>{{ dayText(shown.date) }}</h2>
        <p class="note">{{ t('expedition.rules') }}</p>
        <div class="well">
          <h3>{{ t(shown === game.expedition ? 'expedition.bag' : 'expedition.earlierBag') }}</h3>
          <p v-for="{ item, count } in items" :key="item" class="item">
            <ArtImage :art="itemArt(item)" />{{
              t('expedition.item', { count, item: itemName(item) })
            }}
          </p>
          <p class="item">
            <ArtImage :art="portraitArt(world.named(shown.partner))" />{{
              t('partner.onLoan', { name: shown.partner })
            }}
          </p>
        </div>
        <template v-if="shown.status === 'done'">
          <p class="score">{{ t('expedition.score', { score: shown.score }) }}</p>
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
          @click="setOut"
        >
          {{ t('expedition.start') }}
        </GameButton>
        <GameButton v-if="other" size="small" @click="day = other.date">
          {{
            other === game.expedition
              ? t('expedition.today')
              : t('expedition.earlier', { date: dayText(other.date) })
          }}
        </GameButton>
      </section>
      <ol class="scrolls stops">
        <li v-for="({ name, points, ending }, place) in shown.stops" :key="place">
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
.panes {
  --panes: min(15rem, 48%) minmax(0, 1fr);

  flex: 0 1 auto;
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
  --figure: calc(2rem + 3.6 * var(--unscaled));

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(calc(5rem + 2 * var(--unscaled)), 1fr));
  gap: var(--gap);
}

.ending {
  position: absolute;
  top: -0.4rem;
  rotate: -5deg;
}

@container style(--large-text: true) {
  section > * {
    flex: none;
  }

  .stops {
    grid-auto-rows: max-content;
  }

  .item {
    grid-template-columns: 1.5rem 1fr;
  }
}
</style>
