<script setup lang="ts">
import { Play, Swords } from '@lucide/vue'
import { onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import GameButton from '@renderer/ui/GameButton.vue'

const router = useRouter()
const canResume = ref(false)

onMounted(async () => {
  const reply = await bridge.hasUnfinishedDuel()
  canResume.value = reply.ok && reply.value
})
</script>

<template>
  <GameButton v-if="canResume" tone="sun" :icon="Play" @click="router.push('/duel/stage')">
    {{ t('duelSetup.resume') }}
  </GameButton>
  <GameButton tone="coral" :icon="Swords" @click="router.push('/duel')">
    {{ t('duelSetup.duel') }}
  </GameButton>
</template>
