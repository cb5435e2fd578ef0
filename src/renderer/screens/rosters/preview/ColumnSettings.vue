<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { NEEDED_FIELDS, type Reading } from '@shared/roster-files/reading'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import SettingButton from '@renderer/ui/SettingButton.vue'
import ChoicesDialog from './ChoicesDialog.vue'
import ColumnButton from './ColumnButton.vue'
import EncodingDialog from './EncodingDialog.vue'
import { ENCODINGS } from './encodings'
import { usePreview } from './preview'
import SheetSetting from './SheetSetting.vue'

const MAIN_FIELDS = [...NEEDED_FIELDS, 'rarity', 'evolvesInto'] as const

defineProps<{ reading: Reading }>()

const preview = usePreview()
const asking = ref<'encoding' | 'choices'>()
const encoding = computed(
  () => ENCODINGS.find((known) => known === preview.options.encoding) ?? 'guess',
)
</script>

<template>
  <div>
    <div class="heading">
      <h2>{{ t('rosters.preview.columns') }}</h2>
      <SheetSetting v-if="reading.book" :book="reading.book" />
      <SettingButton
        v-else
        :label="t('rosters.preview.encoding')"
        :value="t(`rosters.encodings.${encoding}`)"
        @click="asking = 'encoding'"
      />
    </div>
    <div class="fields">
      <ColumnButton v-for="field in MAIN_FIELDS" :key="field" :field="field" :reading="reading" />
      <GameButton size="small" :icon="SlidersHorizontal" @click="asking = 'choices'">
        {{ t('rosters.preview.moreChoices') }}
      </GameButton>
    </div>
    <EncodingDialog v-if="asking === 'encoding'" :current="encoding" @close="asking = undefined" />
    <ChoicesDialog v-else-if="asking" :reading="reading" @close="asking = undefined" />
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
