<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useSettings } from '@renderer/app/stores/settings'
import ArtImage from '@renderer/art/ArtImage.vue'
import { sound } from '@renderer/audio/sound'
import { backdropArt } from '@renderer/components/stage/backdrop-art'
import GameScreen from '@renderer/components/GameScreen.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { t } from '@shared/translator'
import { useAdventure, useWorld } from '../play'
import { backdropOf } from '../scenery'
import { characterOf, nameOf } from './characters'
import { journalOf, titleOf, type Entry } from './journal'
import PageCast from './PageCast.vue'
import { pagesOf } from './pages'
import { placeRemembered } from './setting'

const { scene } = useRoute().query
const router = useRouter()
const game = useAdventure()
const settings = useSettings()
const world = useWorld()
const page = useTemplateRef('page')
const journal = journalOf(game.value.story.heard)
const shown = shallowRef(
  journal.story.find(({ scenes }) => scenes[0] === scene) ?? journal.story.at(-1),
)
const first = shown.value
const pages = computed(() =>
  (shown.value?.scenes ?? []).flatMap((each) => pagesOf(each, game.value, world)),
)
const lines = computed(() =>
  pages.value.map(({ text, speaker, company }) => ({
    text,
    said: company.find(({ id }) => id === speaker),
  })),
)
const plate = computed(() => {
  const [opening] = shown.value?.scenes ?? []
  const spoken = pages.value.find(({ speaker }) => speaker)
  if (!opening || !spoken) return undefined
  const backdrop = backdropOf(opening, placeRemembered(opening, game.value.story.heard))
  return { page: spoken, art: backdropArt(backdrop, settings.daylight) }
})

function turnTo(entry: Entry): void {
  sound.play('page')
  shown.value = entry
  page.value?.scrollTo(0, 0)
}
</script>

<template>
  <GameScreen scene="study" music="study" :title="t('story.journal.title')" back="/">
    <div class="panes book">
      <div class="leaf scrolls contents">
        <p class="note">{{ t(`story.recap.${game.story.act}`) }}</p>
        <template v-for="(entries, part) in journal" :key="part">
          <h2 v-if="entries.length > 0">{{ t(`story.journal.${part}`) }}</h2>
          <ul v-if="entries.length > 0">
            <li v-for="entry in entries" :key="entry.scenes[0]">
              <button
                class="card-button"
                :aria-current="entry === shown || undefined"
                :data-autofocus="entry === first || undefined"
                @click="turnTo(entry)"
              >
                <CharacterPortrait class="face" :who="characterOf(entry.person)" framing="face" />
                {{ titleOf(entry.scenes[0]) }}
              </button>
            </li>
          </ul>
        </template>
      </div>
      <section
        v-if="shown"
        ref="page"
        class="leaf scrolls stack"
        :tabindex="journal.story.includes(shown) ? undefined : 0"
        aria-live="polite"
        :aria-label="titleOf(shown.scenes[0])"
      >
        <div class="row spread">
          <h2>{{ titleOf(shown.scenes[0]) }}</h2>
          <GameButton
            v-if="journal.story.includes(shown)"
            size="small"
            tone="sun"
            :icon="BookOpen"
            @click="
              router.push({ path: '/adventure/journal/reread', query: { scene: shown.scenes[0] } })
            "
          >
            {{ t('story.journal.read') }}
          </GameButton>
        </div>
        <div v-if="plate" class="plate">
          <ArtImage class="scenery" :art="plate.art" opaque />
          <PageCast :page="plate.page" />
        </div>
        <template v-for="({ text, said }, at) in lines" :key="at">
          <div v-if="said" class="said">
            <CharacterPortrait
              class="face"
              :who="characterOf(said.id)"
              :expression="said.expression"
              framing="face"
            />
            <p>
              <b>{{ nameOf(said.id) }}</b><span class="typed">{{ text }}</span>
            </p>
          </div>
          <p v-else class="typed narrated">{{ text }}</p>
        </template>
      </section>
    </div>
  </GameScreen>
</template>

<style scoped>
.book {
  --panes: minmax(0, 2fr) minmax(0, 3fr);

  gap: 0;
  width: min(58 * var(--unscaled), 100%);
  margin-inline: auto;
  padding: calc(0.55 * var(--unscaled)) calc(0.7 * var(--unscaled)) calc(0.9 * var(--unscaled));
  border: var(--line) solid var(--outline);
  border-radius: var(--radius-large);
  background: #6a55b0;
  box-shadow: 0 0.35rem var(--shadow);
}

.leaf.leaf {
  margin: 0;
  padding: var(--gap) var(--gap-large);
  border: 0.12rem solid var(--outline);
  border-radius: 0.3rem var(--radius) var(--radius) 0.3rem;
  background: var(--paper);
  box-shadow: inset calc(0.7 * var(--unscaled)) 0 var(--paper-sunk);
}

.leaf.contents {
  border-right: 0;
  border-radius: var(--radius) 0.3rem 0.3rem var(--radius);
  box-shadow: inset calc(-0.7 * var(--unscaled)) 0 var(--paper-sunk);
}

h2 {
  font-size: var(--text-large);
}

.contents h2 {
  margin-block: var(--gap-small);
}

ul {
  display: grid;
  gap: 0.25rem;
}

.card-button,
.said {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small) var(--gap);
}

.card-button {
  padding: 0.15rem;
  border-radius: var(--radius-small);
  font: 500 0.9rem/1.15 var(--font-display);
  text-align: start;
}

[aria-current] {
  background: var(--sun);
  color: var(--ink);
}

.face {
  width: calc(2.2 * var(--unscaled));
  border: calc(0.1 * var(--unscaled)) solid var(--outline);
  border-radius: 50%;
  background: var(--sky);
}

.said {
  align-items: start;
}

.said .face {
  width: calc(3.2 * var(--unscaled));
}

.said b {
  display: block;
  color: var(--text-soft);
  font: 600 var(--text-small) var(--font-display);
}

.plate {
  position: relative;
  display: flex;
  flex: none;
  height: calc(12 * var(--unscaled));
  overflow: hidden;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
}

.scenery {
  position: absolute;
  top: calc(-3 * var(--unscaled));
}

@container style(--large-text: true) {
  .plate {
    display: none;
  }
}

.narrated {
  font-style: italic;
  text-align: center;
}
</style>
