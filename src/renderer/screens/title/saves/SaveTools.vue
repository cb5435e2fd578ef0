<script setup lang="ts">
import { ArchiveRestore, FileDown } from '@lucide/vue'
import type { Reply } from '@shared/contract'
import type { DeletedTrainer, ImportOutcome } from '@shared/views'
import { defineAsyncComponent, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'

const DeletedDialog = defineAsyncComponent(() => import('./DeletedDialog.vue'))
const NamesakeDialog = defineAsyncComponent(() => import('./NamesakeDialog.vue'))

const messages = useMessages()
const trainers = useTrainers()
const deleted = shallowRef<readonly DeletedTrainer[]>()
const question = shallowRef<Extract<ImportOutcome, { type: 'namesake' }>>()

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
  if (outcome.type === 'imported') trainers.show(outcome.list, t('saves.imported', outcome))
}

const begin = () => follow(bridge.importTrainer())
const finish = (replace: boolean) => follow(bridge.finishImport({ replace }))
</script>

<template>
  <div class="row centred tools">
    <GameButton size="small" :icon="FileDown" :label="t('saves.importTrainer')" @click="begin">
      {{ t('saves.import') }}
    </GameButton>
    <GameButton size="small" :icon="ArchiveRestore" @click="showDeleted">
      {{ t('saves.bin') }}
    </GameButton>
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
