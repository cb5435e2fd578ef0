<script setup lang="ts">
import type { RosterNotice } from '@shared/contracts/rosters'
import { folderLabel } from '@shared/storage'
import { t } from '@shared/translator'
import { useRosters } from '@renderer/app/stores/rosters'
import { focusFirst } from '@renderer/input/focus'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'

const rosters = useRosters()

const textOf = ({ id, what, name, reason }: RosterNotice): string =>
  t(`rosters.shelf.${what}`, {
    name: name ?? t('rosters.shelf.nameless', { folder: folderLabel(id) }),
    reason,
  })

async function dismiss(): Promise<void> {
  await rosters.dismissNotices()
  focusFirst()
}
</script>

<template>
  <div v-if="rosters.list.notices.length" class="panel stack">
    <FieldProblem v-for="notice in rosters.list.notices" :key="notice.id" :text="textOf(notice)" />
    <div class="row end">
      <GameButton size="small" tone="sky" @click="dismiss">
        {{ t('saves.dismiss') }}
      </GameButton>
    </div>
  </div>
</template>
