<script setup lang="ts">
import type { Bag } from '@game/adventure/state'
import { computed } from 'vue'
import { t } from '@shared/translator'
import CapsuleCount from '@renderer/components/CapsuleCount.vue'
import { BERRY, COIN, capsulesIn } from '../art'
import FigurePill from './FigurePill.vue'

const { bag } = defineProps<{ bag: Bag; coins?: number }>()

const kinds = computed(() => capsulesIn(bag))
</script>

<template>
  <CapsuleCount :count="kinds.length" :kinds="kinds" />
  <FigurePill :art="BERRY" :label="t('adventure.berryCount')" :value="bag.berries" />
  <FigurePill
    v-if="coins !== undefined"
    :art="COIN"
    :label="t('adventure.coinCount')"
    :value="coins"
  />
</template>
