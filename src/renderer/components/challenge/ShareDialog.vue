<script setup lang="ts">
import { Copy, ImageDown } from '@lucide/vue'
import { ref, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { paintCard } from './picture-card'
import type { Shared } from './shared'

const { shared } = defineProps<{ shared: Shared }>()
const emit = defineEmits<{ close: [] }>()

const desktop = useDesktop()
const messages = useMessages()
const preview = useTemplateRef('preview')
const hasPicture = 'card' in shared
let picture: Promise<OffscreenCanvas> | undefined
const isPainted = ref(false)

// Settings can open over this dialog, and change the language of the picture's words.
watchPostEffect(async () => {
  if (!('card' in shared)) return
  isPainted.value = false
  const painting = (picture = paintCard(shared.card(), shared.code))
  const card = await painting
  if (painting !== picture || !preview.value) return
  Object.assign(preview.value, { width: card.width, height: card.height })
  preview.value.getContext('2d')?.drawImage(card, 0, 0)
  isPainted.value = true
})

const save = oneAtATime(async () => {
  const png = await (await picture)?.convertToBlob()
  if (!png) return
  const reply = await bridge.savePicture({
    name: t(`codes.card.${shared.kind === 'run' ? 'run' : 'team'}File`),
    bytes: new Uint8Array(await png.arrayBuffer()),
  })
  if (!messages.accept(reply)) return
  const file = reply.value
  messages.toast(t(`codes.share.${file ? 'saved' : 'notSaved'}`, { file }), 'news', 'picture')
})
</script>

<template>
  <GameDialog :title="t(`codes.share.${shared.kind}`)" roomy @close="emit('close')">
    <canvas
      v-if="hasPicture"
      ref="preview"
      class="art"
      role="img"
      :aria-label="t('codes.share.preview')"
      :data-painted="isPainted || undefined"
    />
    <p>{{ t('codes.share.how') }}</p>
    <p class="well code" :class="shared.kind" translate="no">{{ shared.code }}</p>
    <template #actions>
      <GameButton v-if="hasPicture" tone="lilac" :icon="ImageDown" @click="save">
        {{ t('codes.share.picture') }}
      </GameButton>
      <GameButton
        tone="sun"
        :icon="Copy"
        :effect="null"
        data-autofocus
        @click="desktop.copy(shared.code)"
      >
        {{ t('codes.share.copy') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
canvas {
  flex: none;
  height: calc(17 * var(--unscaled));
  object-fit: contain;
}

.code {
  font-weight: 800;
  text-align: center;
  user-select: all;
}

.duel,
.run {
  padding-block: var(--gap-small);
  font-size: 0.7rem;
}
</style>
