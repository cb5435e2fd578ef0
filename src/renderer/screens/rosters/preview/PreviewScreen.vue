<script setup lang="ts">
import { charactersOf, MAX_NAME_LENGTH } from '@game/trainer/name'
import { Check } from '@lucide/vue'
import { missingFields } from '@shared/roster-files/reading'
import { computed, nextTick, onUnmounted, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useFieldProblem } from '@renderer/ui/use-field-problem'
import LeaveGuard from '../LeaveGuard.vue'
import { countText, useRosters } from '@renderer/app/stores/rosters'
import SplitPanels from '../SplitPanels.vue'
import ArrivalGrid from './ArrivalGrid.vue'
import ColumnSettings from './ColumnSettings.vue'
import FileOutline from './FileOutline.vue'
import FindingList from './FindingList.vue'
import { firstReranked, noteGroups } from './findings'
import { usePreview } from './preview'

const router = useRouter()
const rosters = useRosters()
const preview = usePreview()
const stem = preview.fileName.replace(/\.\w+$/, '')
const name = ref(charactersOf(stem).slice(0, MAX_NAME_LENGTH).join(''))
const { problem, show } = useFieldProblem(name)
const saving = ref(false)

const monsters = computed(() => preview.reading?.monsters ?? [])
const leftOut = computed(() => preview.reading?.badRows.length ?? 0)
const isAsking = computed(
  () => preview.reading && missingFields(preview.reading.columns).length > 0,
)
/** Notes of one kind count as one, as they are shown. */
const noteCount = computed(
  () => noteGroups(preview.reading?.notes ?? []).size + (firstReranked(monsters.value) ? 1 : 0),
)
const findings = computed(() =>
  t('rosters.preview.findings', {
    problems: t('rosters.preview.problems', { count: leftOut.value }),
    notes: t('rosters.preview.notes', { count: noteCount.value }),
  }),
)
const advice = computed(() => t(`rosters.preview.${isAsking.value ? 'ask' : 'nobody'}`))

watch(
  () => preview.reading,
  async () => {
    await nextTick()
    const { length } = monsters.value
    const summary = t('rosters.preview.summary', {
      monsters: countText(length),
      findings: findings.value,
    })
    useMessages().announce(length > 0 ? summary : advice.value)
  },
  { immediate: true },
)
onUnmounted(preview.close)

async function save(): Promise<void> {
  saving.value = true
  const reply = await rosters.save({ name: name.value, monsters: monsters.value })
  if (reply.ok) return void router.push('/rosters')
  saving.value = false
  await show(reply.error)
}
</script>

<template>
  <GameScreen scene="meadow" music="study" :title="t('rosters.preview.title')" back="/rosters">
    <SplitPanels
      v-if="preview.reading"
      :main-label="t('rosters.preview.monsters')"
      :side-label="t('rosters.preview.choices')"
    >
      <ArrivalGrid :monsters="monsters" :advice="advice" />
      <template #side>
        <div class="stack scrolls reading">
          <TextField
            v-model="name"
            :label="t('rosters.name')"
            :problem="problem"
            :warning="saving ? undefined : rosters.nameWarning(name)"
            :autofocus="!isAsking"
          />
          <ColumnSettings :reading="preview.reading" />
          <FileOutline v-if="isAsking" :available="preview.reading.available" />
          <FindingList v-else :reading="preview.reading" :heading="findings" />
        </div>
        <GameButton
          :tone="leftOut > 0 ? 'peach' : 'sun'"
          :icon="Check"
          :waiting="monsters.length === 0 || preview.busy || saving"
          @click="save"
        >
          {{
            leftOut > 0
              ? t('rosters.preview.saveWithout', { count: leftOut })
              : t('rosters.preview.save')
          }}
        </GameButton>
      </template>
    </SplitPanels>
    <LeaveGuard :unsaved="preview.isMended && !saving" />
  </GameScreen>
</template>

<style scoped>
/* The name and the columns scroll away, so that a long list of findings gets the whole panel. */
.reading {
  flex: 1;
}

@container style(--large-text: true) {
  /* The panel around it scrolls instead. */
  .reading {
    flex: none;
    overflow: visible;
  }
}
</style>
