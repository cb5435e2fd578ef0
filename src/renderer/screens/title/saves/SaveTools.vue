<script setup lang="ts">
import { ArchiveRestore, FileDown, FileUp } from '@lucide/vue'
import type { Reply } from '@shared/contract'
import type { DeletedTrainer, ImportOutcome, TrainerSummary } from '@shared/views'
import { defineAsyncComponent, ref, shallowRef } from 'vue'
import { lookForPicturesAgain } from '@renderer/art/pictures/look-again'
import { bridge } from '@renderer/app/bridge'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'

const DeletedDialog = defineAsyncComponent(() => import('./DeletedDialog.vue'))
const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))
const NamesakeDialog = defineAsyncComponent(() => import('./NamesakeDialog.vue'))

const messages = useMessages()
const trainers = useTrainers()
const deleted = shallowRef<readonly DeletedTrainer[]>()
const question = shallowRef<Extract<ImportOutcome, { type: 'namesake' }>>()
const isChoosingExport = ref(false)

async function exportTrainer(trainer: TrainerSummary): Promise<void> {
  isChoosingExport.value = false
  await trainers.exportToFile(trainer)
}

async function beginExport(): Promise<void> {
  const [first, second] = trainers.list.trainers
  if (second) isChoosingExport.value = true
  else if (first) await exportTrainer(first)
}

async function showDeleted(): Promise<void> {
  const reply = await bridge.listDeleted()
  if (messages.accept(reply)) deleted.value = reply.value
}

async function follow(importing: Promise<Reply<ImportOutcome>>): Promise<void> {
  question.value = undefined
  const reply = await importing
  if (!messages.accept(reply)) return
  const outcome = reply.value
  if (outcome.type === 'namesake') question.value = outcome
  if (outcome.type !== 'imported') return
  lookForPicturesAgain()
  trainers.show(outcome.list, t('saves.imported', outcome))
  const count = outcome.lostPictures
  if (count > 0) messages.toast(t('pictures.pack.arrivedWithout', { count }))
}

const begin = () => follow(bridge.importTrainer())
const finish = (replace: boolean) => follow(bridge.finishImport({ replace }))
</script>

<template>
  <div class="row centred tools">
    <GameButton size="small" :icon="FileDown" :label="t('saves.importTrainer')" @click="begin">
      {{ t('saves.import') }}
    </GameButton>
    <GameButton
      v-if="trainers.list.trainers.length"
      size="small"
      :icon="FileUp"
      :label="t('saves.exportTrainer')"
      @click="beginExport"
    >
      {{ t('saves.export') }}
    </GameButton>
    <GameButton size="small" :icon="ArchiveRestore" @click="showDeleted">
      {{ t('saves.bin') }}
    </GameButton>
    <ExportDialog
      v-if="isChoosingExport"
      @choose="exportTrainer"
      @close="isChoosingExport = false"
    />
    <DeletedDialog v-if="deleted" :deleted="deleted" @close="deleted = undefined" />
    <NamesakeDialog
      v-if="question"
      :here="question.here"
      :incoming="question.incoming"
      @choose="finish"
      @close="question = undefined"
    />
  </div>
</template>

<style scoped>
.tools {
  gap: var(--gap-small);
}
</style>
