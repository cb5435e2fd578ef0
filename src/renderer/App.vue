<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useInput } from './input/use-input'
import { useAmbientClock } from './motion/ambient'
import { useDesktop } from './stores/desktop'
import { useTidyUp } from './tidy-up'
import MessageHost from './ui/MessageHost.vue'

const OVERLAYS = {
  settings: defineAsyncComponent(() => import('./settings/SettingsDialog.vue')),
  help: defineAsyncComponent(() => import('./help/HelpDialog.vue')),
  about: defineAsyncComponent(() => import('./help/AboutDialog.vue')),
}

const desktop = useDesktop()
useInput()
useAmbientClock()
useTidyUp()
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
