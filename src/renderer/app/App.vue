<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useInput } from '@renderer/input/use-input'
import { useAmbientClock } from '@renderer/ui/motion/ambient'
import { useDesktop } from './stores/desktop'
import { useNewDay } from './use-new-day'
import MessageHost from '@renderer/ui/MessageHost.vue'

const OVERLAYS = {
  settings: defineAsyncComponent(() => import('@renderer/screens/settings/SettingsDialog.vue')),
  language: defineAsyncComponent(() => import('@renderer/screens/settings/LanguageDialog.vue')),
  help: defineAsyncComponent(() => import('@renderer/screens/help/HelpDialog.vue')),
  about: defineAsyncComponent(() => import('@renderer/screens/help/AboutDialog.vue')),
}

const desktop = useDesktop()
useInput()
useNewDay()
useAmbientClock()
</script>

<template>
  <RouterView />
  <component
    :is="OVERLAYS[desktop.overlay]"
    v-if="desktop.overlay"
    @close="desktop.overlay = undefined"
  />
  <MessageHost />
</template>
