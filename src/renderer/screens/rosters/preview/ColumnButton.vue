<script setup lang="ts">
import { missingFields, type Field, type Reading } from '@shared/roster-files/reading'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import SettingButton from '@renderer/ui/SettingButton.vue'
import { wording } from '../wording'
import ColumnDialog from './ColumnDialog.vue'

const { field, reading } = defineProps<{ field: Field; reading: Reading }>()

const isAsking = ref(false)
const isMissing = computed(() => missingFields(reading.columns).includes(field))
const headings = computed(() =>
  reading.columns[field].map((index) => wording.column(reading.available, index)).join(' + '),
)
</script>

<template>
  <SettingButton
    :label="t(`rosters.fields.${field}`)"
    :value="headings || t(`rosters.preview.${isMissing ? 'missing' : 'none'}`)"
    :tone="isMissing ? 'coral' : 'plain'"
    :data-autofocus="isMissing || undefined"
    @click="isAsking = true"
  />
  <ColumnDialog v-if="isAsking" :field="field" :reading="reading" @close="isAsking = false" />
</template>
