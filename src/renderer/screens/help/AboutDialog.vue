<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf } from '@renderer/art/gallery'
import { appIconSvg } from '@renderer/art/props/app-icon'
import { t } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'

const ICON = artOf('app icon', appIconSvg)()

const emit = defineEmits<{ close: [] }>()

const desktop = useDesktop()
</script>

<template>
  <GameDialog :title="t('about.title')" @close="emit('close')">
    <div class="lead">
      <ArtImage :art="ICON" />
      <div>
        <strong>{{ t('about.version', { version: desktop.version }) }}</strong>
        <p>{{ t('about.what') }}</p>
      </div>
    </div>
    <p class="note">{{ t('about.trademarks') }}</p>
    <template #actions>
      <GameButton :icon="FolderOpen" @click="desktop.openSaveFolder">
        {{ t('about.openSaveFolder') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.lead {
  display: grid;
  grid-template-columns: calc(2rem + 4 * var(--unscaled)) 1fr;
  align-items: center;
  gap: var(--gap);
}
</style>
