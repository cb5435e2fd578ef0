<script setup lang="ts">
import { FIELDS, missingFields, type Field, type Reading } from '@shared/roster-files/reading'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import SettingButton from '@renderer/ui/SettingButton.vue'
import { wording } from '../wording'
import ColumnDialog from './ColumnDialog.vue'
import EncodingDialog from './EncodingDialog.vue'
import { ENCODINGS } from './encodings'
import { usePreview } from './preview'

const { reading } = defineProps<{ reading: Reading }>()

const preview = usePreview()
const asking = ref<Field | 'encoding'>()
const missing = computed(() => missingFields(reading.columns))
const encoding = computed(
  () => ENCODINGS.find((known) => known === preview.options.encoding) ?? 'guess',
)

function headingsOf(field: Field): string {
  const headings = reading.columns[field].map((index) => wording.column(reading.available, index))
  return (
    headings.join(' + ') ||
    t(`rosters.preview.${missing.value.includes(field) ? 'missing' : 'none'}`)
  )
}
</script>

<template>
  <div>
    <div class="heading">
      <h2>{{ t('rosters.preview.columns') }}</h2>
      <SettingButton
        :label="t('rosters.preview.encoding')"
        :value="t(`rosters.encodings.${encoding}`)"
        @click="asking = 'encoding'"
      />
    </div>
    <div class="fields">
      <SettingButton
        v-for="field in FIELDS"
        :key="field"
        :label="t(`rosters.fields.${field}`)"
        :value="headingsOf(field)"
        :tone="missing.includes(field) ? 'coral' : reading.columns[field].length ? 'leaf' : 'plain'"
        :data-autofocus="missing.includes(field) || undefined"
        @click="asking = field"
      />
    </div>
    <EncodingDialog v-if="asking === 'encoding'" :current="encoding" @close="asking = undefined" />
    <ColumnDialog
      v-else-if="asking"
      :field="asking"
      :reading="reading"
      @close="asking = undefined"
    />
  </div>
</template>

<style scoped>
.heading,
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: 0.3rem var(--gap-small);
}

.heading {
  margin-bottom: 0.3rem;
}

h2 {
  font-size: 1rem;
}

@container style(--largest-text: true) {
  .heading,
  .fields {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
