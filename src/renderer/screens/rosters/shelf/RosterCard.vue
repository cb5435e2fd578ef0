<script setup lang="ts">
import { Copy, Download, Pencil, Play, Printer, Trash2 } from '@lucide/vue'
import type { Roster } from '@game/roster/monster'
import type { RosterSummary } from '@shared/contracts/rosters'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { bridge } from '@renderer/app/bridge'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import RosterFaces from '@renderer/components/roster/RosterFaces.vue'
import { rosterAge, rosterSize } from '@renderer/app/descriptions'
import type { Distinct } from '@renderer/app/namesakes'
import { useRosters } from '@renderer/app/stores/rosters'
import PrintDialog from '../cards/PrintDialog.vue'
import { useWorkshop } from '../workshop/workshop'
import ExportDialog from './ExportDialog.vue'
import RosterSnapshot from './RosterSnapshot.vue'

const { roster } = defineProps<{ roster: Distinct<RosterSummary> }>()

const router = useRouter()
const rosters = useRosters()
const exporting = ref(false)
const deleting = ref(false)
const printing = shallowRef<Roster>()

function play(): void {
  rosters.chosenId = roster.id
  rosters.wantsTrainer = true
  void router.push('/')
}

async function edit(): Promise<void> {
  const { id, name } = roster
  const reply = await bridge.openRoster({ id })
  if (!useMessages().accept(reply)) return
  useWorkshop().begin({ id, name: id ? name : t('rosters.shelf.copyName'), monsters: reply.value })
  await router.push('/rosters/workshop')
}

async function print(): Promise<void> {
  const reply = await bridge.openRoster({ id: roster.id })
  if (useMessages().accept(reply)) printing.value = reply.value
}

async function remove(): Promise<void> {
  deleting.value = false
  await rosters.remove(roster)
}
</script>

<template>
  <li class="panel">
    <RosterFaces :faces="roster.faces" />
    <div class="stack about">
      <h2 class="typed">{{ roster.shownName }}</h2>
      <p class="note">{{ rosterSize(roster) }}</p>
      <p class="note">{{ rosterAge(roster) }}</p>
      <div class="row actions">
        <GameButton
          size="small"
          tone="leaf"
          :icon="Play"
          :label="t('rosters.shelf.playOn', { name: roster.label })"
          @click="play"
        >
          {{ t('rosters.shelf.play') }}
        </GameButton>
        <GameButton
          size="small"
          :icon="roster.id ? Pencil : Copy"
          :label="t(`rosters.shelf.${roster.id ? 'edit' : 'copy'}`, { name: roster.label })"
          @click="edit"
        >
          {{ t('rosters.shelf.editWord') }}
        </GameButton>
        <GameButton
          size="small"
          :icon="Download"
          :label="t('rosters.shelf.export', { name: roster.label })"
          @click="exporting = true"
        >
          {{ t('rosters.shelf.exportWord') }}
        </GameButton>
        <GameButton
          size="small"
          :icon="Printer"
          :label="t('cards.printFor', { name: roster.label })"
          @click="print"
        />
        <GameButton
          v-if="roster.id"
          size="small"
          :icon="Trash2"
          :label="t('rosters.shelf.delete', { name: roster.label })"
          @click="deleting = true"
        />
      </div>
    </div>

    <ExportDialog v-if="exporting" :roster="roster" @close="exporting = false" />
    <PrintDialog
      v-if="printing"
      :name="roster.name"
      :monsters="printing"
      @close="printing = undefined"
    />
    <ConfirmDialog
      v-if="deleting"
      :title="t('rosters.shelf.deleteQuestion', { name: roster.shownName })"
      :confirm-label="t('rosters.shelf.confirmDelete')"
      :description="roster.details"
      @confirm="remove"
      @close="deleting = false"
    >
      <RosterSnapshot :roster="roster" />
      <p>{{ t('rosters.shelf.deleteWarning') }}</p>
      <p class="note">{{ t('rosters.shelf.deleteHint') }}</p>
    </ConfirmDialog>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 34% minmax(0, 1fr);
  gap: var(--gap);
  padding: var(--gap) var(--gap) 1rem;
}

.about {
  gap: 0.1rem;
}

.actions {
  gap: var(--gap-small);
  margin-top: var(--gap-small);
}

@container style(--large-text: true) {
  li {
    grid-template-columns: minmax(0, 1fr);
  }

  li > :first-child {
    padding-inline: 20%;
  }
}
</style>
