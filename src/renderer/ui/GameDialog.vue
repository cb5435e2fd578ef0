<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, onMounted, provide, ref, useId, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import { focusFirst, isPaneOfText } from '../input/focus'
import { LAYER, pushLayer } from '../input/layers'
import GameButton from './GameButton.vue'

defineProps<{
  title: string
  /** What a screen reader says after the title. */
  description?: string
  /** Fills the window, as a screen of its own. */
  wide?: boolean
  /** Has room for a picture beside its text. */
  roomy?: boolean
  /** The words on the button that closes it. */
  closeLabel?: string
  /** Opens with focus on the closing button, so that a stray press does nothing else. */
  cautious?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
const body = useTemplateRef('body')
const bodyIsStop = ref(false)
const titleId = useId()
let popLayer: (() => void) | undefined

provide(LAYER, dialog)
useResizeObserver(body, () => (bodyIsStop.value = !!body.value && isPaneOfText(body.value)))
onMounted(() => {
  dialog.value?.showModal()
  popLayer = pushLayer(dialog)
  focusFirst()
})
onBeforeUnmount(() => {
  popLayer?.()
  // Closing, unlike removing, gives focus back to the control that opened it.
  dialog.value?.close()
})
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    :aria-description="description"
    @cancel.prevent="emit('close')"
  >
    <div class="panel stack sheet" :class="{ wide, roomy }">
      <h2 :id="titleId" class="typed">{{ title }}</h2>
      <div ref="body" class="body" :tabindex="bodyIsStop ? 0 : undefined"><slot /></div>
      <div class="row end">
        <GameButton
          command="back"
          effect="back"
          :data-autofocus="cautious || undefined"
          @click="emit('close')"
        >
          {{ closeLabel ?? t('common.close') }}
        </GameButton>
        <slot name="actions" />
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  width: 100vw;
  max-width: none;
  height: 100vh;
  max-height: none;
  padding: min(var(--gap-large), 2.5vh);
  overflow: clip;
  border: 0;
  outline: none;
  background: #1a153399;
  color: inherit;
  container: window / size;
}

dialog::backdrop {
  display: none;
}

.sheet {
  width: min(28rem, 100%);
  max-height: 100%;
  overflow: hidden auto;
  animation: pop-in calc(180ms * var(--tempo)) var(--bounce);
}

.roomy {
  width: min(36rem, 100%);
}

.wide {
  width: min(54rem, 100%);
  height: min(35rem, 100%);
}

.body {
  display: contents;
}

h2 {
  font-size: var(--text-heading);
}

@container style(--large-text: true) {
  .sheet {
    gap: 0.6rem;
  }

  /* The question and its answers stay put, and the rest scrolls between them. */
  .body {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: inherit;
    min-height: 0;
    margin: -0.45rem;
    padding: 0.45rem;
    overflow: hidden auto;
  }

  .body > :deep(*) {
    flex: 1 0 auto;
  }

  .body > :deep(:not(.scrolls)) {
    flex-grow: 0;
  }

  .body > :deep(.scrolls:only-child) {
    flex-shrink: 1;
  }
}
</style>
