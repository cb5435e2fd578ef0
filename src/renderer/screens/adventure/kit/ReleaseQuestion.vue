<script setup lang="ts">
import { releaseCoins } from '@game/adventure/ranch/releasing'
import type { OwnedMonster } from '@game/adventure/state'
import { computed } from 'vue'
import { formatNumber, t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import { useWorld } from '../play'
import { nameOf } from '../words'

const { monsters } = defineProps<{ monsters: readonly OwnedMonster[] }>()
const emit = defineEmits<{ confirm: []; close: [] }>()

const world = useWorld()
const coins = computed(() => monsters.reduce((sum, each) => sum + releaseCoins(each, world), 0))
const question = computed(() => {
  const [first, second] = monsters
  if (first && !second) return t('ranch.releaseOne', { name: nameOf(first) })
  return t('ranch.releaseQuestion', { count: monsters.length })
})
</script>

<template>
  <ConfirmDialog
    :title="question"
    :close-label="t('release.keep')"
    :confirm-label="t('ranch.release')"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <p>{{ t('ranch.releaseWorth', { coins: formatNumber(coins), count: monsters.length }) }}</p>
    <p v-if="monsters.some(({ gleaming }) => gleaming)" class="problem">
      {{ t('ranch.releaseGleaming') }}
    </p>
  </ConfirmDialog>
</template>
