<script setup lang="ts">
import type { Place } from '@game/adventure/ids'
import type { SceneId } from '@game/adventure/story/script'
import { ChevronsRight, Play } from '@lucide/vue'
import { computed, onUnmounted, useId, useTemplateRef, watch } from 'vue'
import { sound } from '@renderer/audio/sound'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { t } from '@shared/translator'
import { useAdventure, useWorld } from '../play'
import { backdropOf } from '../scenery'
import { characterOf, nameOf } from './characters'
import { titleOf } from './journal'
import PageCast from './PageCast.vue'
import { habitatOf, pagesOf, type Page } from './pages'
import { musicOf } from './setting'
import { dropStrayPresses } from './stray-presses'
import ValleyChorus from './ValleyChorus.vue'

const { scene, line, place } = defineProps<{
  scene: SceneId
  line: number
  place: Place
  /** What the button says on the last page. */
  onward: string
}>()
const emit = defineEmits<{ next: [isLast: boolean]; skip: [] }>()

const game = useAdventure()
const world = useWorld()
const words = useId()
const footer = useTemplateRef('footer')

const pages = computed(() => pagesOf(scene, game.value, world))
const page = computed(() => pages.value[line])
const isLast = computed(() => line === pages.value.length - 1)
const isAnswered = computed(() =>
  pages.value.slice(0, line + 1).some(({ cue }) => cue === 'chorus'),
)
const backdrop = computed(() =>
  page.value?.cue === 'lights-out' ? 'asleep' : backdropOf(scene, place),
)

function voice({ speaker, company, cue }: Page): void {
  const habitat = habitatOf(scene)
  if (speaker) {
    sound.speak(
      characterOf(speaker),
      company.find(({ id }) => id === speaker)?.expression ?? 'calm',
    )
  } else if (cue === 'call' && habitat) sound.play(`${habitat}-call`)
  else if (cue === 'first-voice') sound.play('finale-call')
  else if (cue !== 'chorus') sound.play('page')
}

let lastPressed: DOMRect | undefined

function next(): void {
  if (isLast.value) lastPressed = footer.value?.querySelector('button')?.getBoundingClientRect()
  emit('next', isLast.value)
}

watch(
  () => [scene, line].join(),
  () => page.value && voice(page.value),
  { immediate: true },
)
onUnmounted(() => lastPressed && dropStrayPresses(lastPressed))
</script>

<template>
  <GameScreen
    :scene="backdrop"
    :music="isAnswered ? 'ending' : musicOf(scene, place)"
    :title="titleOf(scene)"
  >
    <template #stage>
      <div v-if="scene.endsWith('-voice')" class="dusk" />
      <ValleyChorus v-if="isAnswered" />
    </template>
    <template #tools>
      <slot name="tools" />
      <GameButton :icon="ChevronsRight" command="back" effect="back" @click="emit('skip')">
        {{ t('story.skip') }}
      </GameButton>
    </template>
    <div v-if="page" class="book">
      <PageCast :page="page" />
      <section class="panel sheet" :class="{ narrated: !page.speaker }">
        <div :id="words" aria-live="polite" aria-atomic="true">
          <p v-if="page.speaker" class="speaker">
            <b>{{ nameOf(page.speaker) }}</b>
            <span class="role" aria-hidden="true">{{ t(`people.${page.speaker}.role`) }}</span>
          </p>
          <p :key="line" class="typed line" data-line>{{ page.text }}</p>
        </div>
        <footer ref="footer">
          <span
            class="dots"
            role="img"
            :aria-label="t('story.page', { part: line + 1, all: pages.length })"
          >
            <i v-for="dot in pages.length" :key="dot" :class="{ read: dot <= line + 1 }" />
          </span>
          <GameButton
            :tone="isLast ? 'leaf' : 'sun'"
            :icon="Play"
            :effect="null"
            :aria-describedby="words"
            data-autofocus
            @click="next"
          >
            {{ isLast ? onward : t('story.onward.next') }}
          </GameButton>
        </footer>
      </section>
    </div>
  </GameScreen>
</template>

<style scoped>
.dusk {
  position: absolute;
  inset: 0;
  background: linear-gradient(#453c96a0, #f0806e70 45%, #33284a80);
}

.book {
  display: flex;
  flex: 1;
  flex-direction: column;
  width: min(58 * var(--unscaled), 100%);
  margin-inline: auto;
}

.sheet {
  position: relative;
  z-index: 2;
  display: grid;
  align-content: space-between;
  min-height: calc(11.5 * var(--unscaled));
  padding: calc(1.5 * var(--unscaled)) calc(2.4 * var(--unscaled)) var(--gap);
}

/* A stitched border, as on a cloth book. */
.sheet::before {
  content: '';
  position: absolute;
  inset: calc(0.4 * var(--unscaled));
  bottom: calc(0.7 * var(--unscaled));
  border: calc(0.12 * var(--unscaled)) dashed var(--wood);
  border-radius: var(--radius);
  opacity: 0.55;
  pointer-events: none;
}

.speaker {
  position: absolute;
  right: calc(3 * var(--unscaled));
  bottom: calc(100% - 0.9 * var(--unscaled));
  display: flex;
  align-items: baseline;
  gap: var(--gap-small);
  padding: 0.15rem var(--gap) 0.25rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius-small);
  background: var(--sun);
  color: var(--ink);
  font: 500 var(--text-small) var(--font-display);
  rotate: -1deg;
}

.speaker b {
  font-size: var(--text-large);
  font-weight: 600;
}

.line {
  font: 500 calc(0.75rem + 0.75 * var(--unscaled)) / 1.3 var(--font-display);
  animation: fade-in calc(180ms * var(--tempo)) ease-out;
}

.narrated .line {
  font-family: var(--font-body);
  font-style: italic;
  font-weight: 700;
  text-align: center;
  text-wrap: balance;
}

footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--gap);
  margin: var(--gap-small) calc(-1.2 * var(--unscaled)) calc(0.3 * var(--unscaled)) 0;
}

.dots {
  display: flex;
  gap: calc(0.35 * var(--unscaled));
}

.dots i {
  width: calc(0.55 * var(--unscaled));
  aspect-ratio: 1;
  border: calc(0.1 * var(--unscaled)) solid var(--wood);
  border-radius: 50%;
}

.dots .read {
  background: var(--wood);
}

@container style(--largest-text: true) {
  .book {
    width: 100%;
  }

  .role {
    display: none;
  }
}
</style>
