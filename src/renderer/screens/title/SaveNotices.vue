<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { formatTime, joinSentences, t } from '@shared/translator'
import SaveTools from './saves/SaveTools.vue'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import { useTrainers } from '@renderer/app/stores/trainers'

const desktop = useDesktop()
const messages = useMessages()
const trainers = useTrainers()

const news = computed(() => [
  ...trainers.list.recoveries.map(({ what, name, playedAt }) =>
    t(`saves.recovered.${what}`, { name, time: formatTime(playedAt) }),
  ),
  ...(desktop.settingsNews ? [t(`saves.settings.${desktop.settingsNews}`)] : []),
])
const problems = computed(() =>
  trainers.list.unreadable.map(({ cause, reason }) => t(`saves.unreadable.${cause}`, { reason })),
)

async function dismiss(): Promise<void> {
  desktop.settingsNews = undefined
  await trainers.dismissRecoveries()
}

onMounted(() => {
  const all = [...news.value, ...problems.value]
  if (all.length > 0) messages.announce(all.reduce(joinSentences))
})
</script>

<template>
  <div v-if="news.length" class="well notice">
    <p v-for="(line, place) in news" :key="place" class="typed">{{ line }}</p>
    <GameButton size="small" tone="sky" @click="dismiss">{{ t('saves.dismiss') }}</GameButton>
  </div>
  <div v-if="problems.length" class="well notice">
    <p v-for="(line, place) in problems" :key="place" class="typed problem">{{ line }}</p>
    <GameButton size="small" @click="desktop.openSaveFolder">
      {{ t('saves.openFolder') }}
    </GameButton>
    <GameButton size="small" @click="trainers.refresh">{{ t('saves.lookAgain') }}</GameButton>
  </div>
  <SaveTools />
</template>

<style scoped>
.notice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: end;
  gap: var(--gap-small);
  padding-block: var(--gap-small) 0.6rem;
  border: var(--line) solid var(--edge);
  background: var(--paper-raised);
  font-size: var(--text-small);
  font-weight: 700;
}

.notice p {
  width: 100%;
}
</style>
