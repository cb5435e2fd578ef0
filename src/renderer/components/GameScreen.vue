<script setup lang="ts">
import { ArrowLeft, Settings } from '@lucide/vue'
import { onMounted, useTemplateRef, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { Scene } from '@renderer/art/scenery/backdrop'
import { sound, type Tune } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { focusFirst } from '@renderer/input/focus'
import { topLayer } from '@renderer/input/layers'
import SceneStage from './stage/SceneStage.vue'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'

const { title, music } = defineProps<{
  title: string
  music: Tune
  /** Without one, the `backdrop` slot fills the window instead. */
  scene?: Scene
  /** Where the Back button leads, or what it does. `/` is the trainer's home. */
  back?: string | (() => void)
  /** For a screen whose picture says what it is: only screen readers get the title. */
  untitled?: boolean
}>()

const desktop = useDesktop()
const messages = useMessages()
const router = useRouter()
/** The first screen comes with the window, and has no entrance to wait for. */
const arriving = document.querySelector('main') !== null
const page = useTemplateRef('page')

watchEffect(() => sound.setPlace(music))
onMounted(() => {
  messages.dismissRead()
  messages.announce(t('common.onScreen', { title }))
  if (page.value && !topLayer.value) focusFirst(page.value)
})
</script>

<template>
  <main class="screen">
    <SceneStage v-if="scene" :scene="scene"><slot name="stage" /></SceneStage>
    <slot name="backdrop" />
    <div ref="page" class="page" :class="{ arriving }">
      <header class="row">
        <GameButton
          v-if="back"
          class="back"
          :icon="ArrowLeft"
          command="back"
          effect="back"
          @click="typeof back === 'string' ? router.push(back) : back()"
        >
          {{ t('common.back') }}
        </GameButton>
        <h1 :class="untitled ? 'for-readers' : 'sign typed'">{{ title }}</h1>
        <slot name="lead" />
        <div class="row end tools">
          <slot name="tools" />
          <GameButton
            :icon="Settings"
            :label="t('settings.title')"
            @click="desktop.overlay = 'settings'"
          />
        </div>
      </header>
      <div class="body"><slot /></div>
    </div>
  </main>
</template>

<style scoped>
.screen,
.page {
  position: absolute;
  inset: 0;
}

.page {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  padding: var(--gap) var(--gap-large) var(--gap-large);
  overflow: hidden auto;
  /* Clicks between the panels reach the scene. */
  pointer-events: none;
}

.page :deep(:where(button, input, .panel, [tabindex])) {
  pointer-events: auto;
}

.body {
  display: contents;
}

.arriving {
  animation: arrive calc(160ms * var(--tempo)) ease-out;
}

/* Never from nothing, so that its first frame already answers the press. */
@keyframes arrive {
  from {
    opacity: 0.5;
  }
}

.sign {
  padding: 0.3rem 1.1rem 0.45rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--peach);
  box-shadow:
    inset 0 -0.25rem #33284a24,
    0 0.26rem var(--shadow);
  color: var(--ink);
  font-size: var(--text-heading);
  rotate: -1deg;
}

.tools {
  margin-left: auto;
}

@container style(--large-text: true) {
  /* The header, and so every count, stays put. A screen that is too long scrolls under it. */
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: inherit;
    min-height: 0;
    margin: calc(-1 * var(--gap)) calc(-1 * var(--gap-large)) calc(-1 * var(--gap-large));
    padding: inherit;
    overflow: hidden auto;
    pointer-events: auto;
  }

  /* A map under the screen needs the clicks between the panels. */
  .screen:not(:has(> .stage)) .body {
    pointer-events: none;
  }

  header,
  .tools {
    flex-wrap: nowrap;
    gap: var(--gap-small);
  }

  /* The tools give way before a word of the title does, unless that is a very long name. */
  .sign {
    min-width: auto;
    max-width: 60%;
    overflow-wrap: break-word;
    padding: 0.25rem var(--gap) 0.4rem;
    font-size: var(--text-large);
  }
}

@container style(--largest-text: true) {
  .back {
    flex: none;
    padding-inline: var(--gap);
  }

  /* Still its name for a screen reader. */
  .back :deep(.words) {
    position: absolute;
    clip-path: inset(50%);
  }

  .sign {
    font-size: 0.9rem;
    line-height: 1;
  }

  /* The words alone, so that the tools keep to one row in any language. */
  .tools > :deep(.button:not(.round)) {
    padding-inline: 0.5em;
  }

  .tools > :deep(.button:not(.round) > svg) {
    display: none;
  }

  .tools :deep(.pill) {
    font-size: 0.9rem;
  }
}
</style>
