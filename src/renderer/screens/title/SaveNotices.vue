<script setup lang="ts">
import { folderLabel } from '@shared/storage'
import { formatTime, joinSentences, t } from '@shared/translator'
import type { OtherSave, UnreadableTrainer } from '@shared/views'
import { computed, defineAsyncComponent, onMounted, ref, watch } from 'vue'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useMessages } from '@renderer/app/stores/messages'
import { useTrainers } from '@renderer/app/stores/trainers'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'

const OtherSaveDialog = defineAsyncComponent(() => import('./saves/OtherSaveDialog.vue'))

const desktop = useDesktop()
const messages = useMessages()
const trainers = useTrainers()

function problemText({ id, name, cause, reason }: UnreadableTrainer): string {
  const group = name ? 'unreadable' : 'unreadableNameless'
  return t(`saves.${group}.${cause}`, { name, reason, folder: folderLabel(id) })
}

const otherSaveText = ({ isLater, current, other }: OtherSave): string =>
  t(`saves.otherSave.${isLater ? 'laterNotice' : 'anotherNotice'}`, {
    name: current.name,
    time: formatTime(other.playedAt),
  })

const news = computed(() => [
  ...trainers.list.recoveries.map(({ what, name, playedAt }) =>
    t(`saves.recovered.${what}`, { name, time: formatTime(playedAt) }),
  ),
  ...(desktop.settingsNews ? [t(`saves.settings.${desktop.settingsNews}`)] : []),
])
const problems = computed(() => trainers.list.unreadable.map(problemText))

async function dismiss(): Promise<void> {
  desktop.settingsNews = undefined
  await trainers.dismissNotices()
  focusFirst()
}

/** The key of the save that is being compared. A later one is put to the player unasked, once. */
const comparing = ref<string>()
const asked = new Set<string>()
const compared = computed(() => trainers.list.otherSaves.find(({ key }) => key === comparing.value))

watch(
  [compared, () => trainers.list.otherSaves],
  ([shown, all]) => {
    const next = all.find(({ key, isLater }) => isLater && !asked.has(key))
    if (shown || !next) return
    asked.add(next.key)
    comparing.value = next.key
  },
  { immediate: true },
)

onMounted(() => {
  const all = [...news.value, ...problems.value, ...trainers.list.otherSaves.map(otherSaveText)]
  if (all.length > 0) messages.announce(all.reduce(joinSentences))
})
</script>

<template>
  <div v-for="found in trainers.list.otherSaves" :key="found.key" class="well notice">
    <p class="typed">{{ otherSaveText(found) }}</p>
    <GameButton
      size="small"
      tone="sky"
      :label="t('saves.otherSave.compareNamed', { name: found.current.name })"
      @click="comparing = found.key"
    >
      {{ t('saves.otherSave.compare') }}
    </GameButton>
  </div>
  <div v-if="news.length || problems.length" class="well notice">
    <p v-for="(line, place) in news" :key="place" class="typed">{{ line }}</p>
    <p v-for="(line, place) in problems" :key="place" class="typed problem">{{ line }}</p>
    <template v-if="problems.length">
      <GameButton size="small" @click="desktop.openSaveFolder">
        {{ t('saves.openFolder') }}
      </GameButton>
      <GameButton size="small" @click="trainers.refresh">{{ t('saves.lookAgain') }}</GameButton>
    </template>
    <GameButton size="small" tone="sky" @click="dismiss">{{ t('saves.dismiss') }}</GameButton>
  </div>
  <OtherSaveDialog
    v-if="compared"
    :key="compared.key"
    :found="compared"
    @close="comparing = undefined"
  />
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
