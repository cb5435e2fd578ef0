<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import { joinSentences, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'

const { names, undo } = defineProps<{
  names: readonly string[]
  /** Tells whether it was done. */
  undo: () => Promise<boolean>
}>()

const messages = useMessages()
const who = computed(() => ({ name: names[0], count: names.length }))
const offer = computed(() => t('release.undoes', who.value))

async function bringBack(): Promise<void> {
  const news = t('release.undone', who.value)
  if (await undo()) messages.toast(news)
}

onMounted(() => messages.announce(joinSentences(t('release.undoOffered'), offer.value)))
</script>

<!-- It stays until the next action, however long that takes. -->
<template>
  <GameButton size="small" tone="sun" :icon="Undo2" :aria-description="offer" @click="bringBack">
    {{ t('release.undo') }}
  </GameButton>
</template>
