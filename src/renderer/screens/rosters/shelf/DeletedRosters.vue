<script setup lang="ts">
import { ArchiveRestore, Undo2 } from '@lucide/vue'
import type { DeletedRoster } from '@shared/contracts/rosters'
import { t } from '@shared/translator'
import { shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { deletionText, describeRoster } from '@renderer/app/descriptions'
import { tellApart, type Distinct } from '@renderer/app/namesakes'
import { useMessages } from '@renderer/app/stores/messages'
import { useRosters } from '@renderer/app/stores/rosters'
import ItemShelf from '@renderer/components/ItemShelf.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import RosterSnapshot from './RosterSnapshot.vue'

const deleted = shallowRef<readonly Distinct<DeletedRoster>[]>()

async function show(): Promise<void> {
  const reply = await bridge.listDeletedRosters()
  if (useMessages().accept(reply)) deleted.value = tellApart(reply.value, describeRoster)
}

async function bringBack(roster: DeletedRoster): Promise<void> {
  deleted.value = undefined
  await useRosters().bringBack(roster)
}
</script>

<template>
  <GameButton :icon="ArchiveRestore" @click="show">{{ t('saves.bin') }}</GameButton>
  <GameDialog
    v-if="deleted"
    :title="t('saves.bin')"
    :wide="deleted.length > 3"
    :roomy="deleted.length > 0"
    @close="deleted = undefined"
  >
    <ItemShelf
      v-slot="{ item }"
      :items="deleted"
      :hint="t('rosters.shelf.binHint')"
      :when-empty="t('rosters.shelf.binEmpty')"
    >
      <RosterSnapshot :roster="item" :remark="deletionText(item)">
        <GameButton
          size="small"
          tone="leaf"
          :icon="Undo2"
          :label="t('saves.bringBackNamed', { name: item.label })"
          @click="bringBack(item)"
        >
          {{ t('saves.bringBack') }}
        </GameButton>
      </RosterSnapshot>
    </ItemShelf>
  </GameDialog>
</template>
