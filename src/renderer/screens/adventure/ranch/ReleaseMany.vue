<script setup lang="ts">
import type { OwnedMonster } from '@game/adventure/state'
import { Wind } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { playAdventure, useAdventure } from '../play'

defineProps<{
  /** How many of those chosen the search or the filter hides. */
  hidden: number
}>()
const emit = defineEmits<{ spares: [] }>()
/** The ids of those chosen. Undefined unless many are being chosen. */
const selection = defineModel<ReadonlySet<number>>()

const game = useAdventure()
const messages = useMessages()
const asking = ref(false)
const leaving = computed(() => game.value.ranch.filter(({ id }) => selection.value?.has(id)))

function toggle({ id, locked }: OwnedMonster): void {
  if (locked) return messages.refuse({ code: 'monster-locked' })
  const next = new Set(selection.value)
  if (!next.delete(id)) next.add(id)
  selection.value = next
}

function ask(): void {
  if (leaving.value.length > 0) asking.value = true
  else messages.toast(t('ranch.noneSelected'), 'problem')
}

async function release(): Promise<void> {
  asking.value = false
  const ids = leaving.value.map(({ id }) => id)
  if (await playAdventure({ type: 'release', ids, confirmed: true })) selection.value = undefined
}

defineExpose({ toggle })
</script>

<template>
  <template v-if="selection">
    <GameButton size="small" @click="emit('spares')">{{ t('ranch.selectSpares') }}</GameButton>
    <GameButton size="small" tone="coral" @click="ask">
      {{ t('ranch.releaseMany', { count: leaving.length }) }}
    </GameButton>
  </template>
  <GameButton
    v-if="game.ranch.length > 0"
    size="small"
    :icon="selection ? undefined : Wind"
    @click="selection = selection ? undefined : new Set()"
  >
    {{ t(selection ? 'common.cancel' : 'ranch.selectMany') }}
  </GameButton>
  <ReleaseQuestion
    v-if="asking"
    :monsters="leaving"
    :hidden="hidden"
    @confirm="release"
    @close="asking = false"
  />
</template>
