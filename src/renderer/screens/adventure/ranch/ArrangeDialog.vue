<script setup lang="ts">
import { RANCH_FILTERS, RANCH_ORDERS, type RanchQuery } from './browsing'
import { t, typeName } from '@shared/translator'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'

defineProps<{ types: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const order = defineModel<RanchQuery['order']>('order', { required: true })
const only = defineModel<RanchQuery['only']>('only', { required: true })
/** Empty for any. */
const type = defineModel<string>('type', { required: true })
</script>

<template>
  <GameDialog :title="t('ranch.arrange')" @close="emit('close')">
    <ChoiceGroup
      v-model="order"
      :legend="t('ranch.sort')"
      :options="RANCH_ORDERS"
      :label-of="(option) => t(`ranch.sorts.${option}`)"
      autofocus
    />
    <ChoiceGroup
      v-model="only"
      :legend="t('ranch.filter')"
      :options="RANCH_FILTERS"
      :label-of="(option) => t(`ranch.filters.${option}`)"
    />
    <ChoiceGroup
      v-model="type"
      :legend="t('classicIndex.types')"
      :options="['', ...types]"
      :label-of="(option) => (option ? typeName(option) : t('ranch.anyType'))"
    />
  </GameDialog>
</template>
