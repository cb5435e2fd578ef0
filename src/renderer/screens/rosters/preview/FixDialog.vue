<script setup lang="ts">
import { readEachFact } from '@shared/roster-files/facts'
import { FIELDS, type Field, type Reading, type SourceRow } from '@shared/roster-files/reading'
import { fixBetween, typedOf, withFix } from '@shared/roster-files/typed-row'
import { computed, reactive, ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import TextField from '@renderer/ui/TextField.vue'
import { wording } from '../wording'
import { twinsOf } from './findings'
import { usePreview } from './preview'

const LONGEST_SHOWN = 300

const { line, source, reading } = defineProps<{
  line: number
  source: SourceRow
  reading: Reading
}>()
const emit = defineEmits<{ close: [] }>()

const preview = usePreview()
const { columns, available, scales } = reading
const earlier = preview.options.fixes?.[line]
const row = reading.badRows.find((bad) => bad.line === line)
const original = source.text.slice(0, LONGEST_SHOWN) + (source.text[LONGEST_SHOWN] ? '…' : '')

const inputs = FIELDS.flatMap((field) => columns[field].map((column) => ({ field, column })))
const draft = withFix(source.cells, { ...earlier, ...row?.suggestion?.fix })
const cells = reactive([...draft])

const twins = twinsOf(line, reading.badRows)
const mendsTwins = ref(true)
const hasTried = ref(false)
const typed = computed(() => typedOf(cells, columns))
const facts = computed(() => readEachFact(typed.value, scales))

function faultOf(field: Field) {
  const [, fact] = Object.entries(facts.value).find(([name]) => name === field) ?? []
  return fact?.ok === false ? fact.error : undefined
}

function problemOf(field: Field): string | undefined {
  const fault = faultOf(field)
  return hasTried.value && fault ? wording.fault(fault, typed.value) : undefined
}

/** The parts of a sum go by their headings. */
const labelOf = (field: Field, column: number): string =>
  columns[field].length > 1 ? wording.column(available, column) : t(`rosters.fields.${field}`)

function submit(): void {
  hasTried.value = true
  if (FIELDS.some(faultOf)) return sound.play('refuse')
  const fix = fixBetween(
    source.cells,
    cells.map((cell) => cell.trim()),
  )
  const sharing = mendsTwins.value ? twins : undefined
  const shared = Object.entries(fix).filter(
    ([column]) => sharing && columns[sharing.fact].includes(Number(column)),
  )
  const others = sharing?.lines.map((twin) => [twin, Object.fromEntries(shared)]) ?? []
  const isChanged = row !== undefined || Object.keys(fixBetween(draft, cells)).length > 0
  if (isChanged) void preview.rewrite(line, fix, Object.fromEntries(others))
  emit('close')
}

function putBack(): void {
  void preview.rewrite(line, undefined)
  emit('close')
}
</script>

<template>
  <GameDialog
    :title="t(row ? 'rosters.preview.fixLine' : 'rosters.preview.editLine', { line })"
    :close-label="t('common.cancel')"
    roomy
    @close="emit('close')"
  >
    <p v-if="row" class="typed">{{ wording.problem(row) }}</p>
    <p class="well original">
      <span class="note">{{ t('rosters.preview.original') }}</span>
      <span class="typed" dir="auto" translate="no">{{ original }}</span>
    </p>
    <form novalidate @submit.prevent="submit">
      <TextField
        v-for="{ field, column } in inputs"
        :key="`${field} ${column}`"
        :model-value="cells[column] ?? ''"
        :label="labelOf(field, column)"
        :problem="problemOf(field)"
        :autofocus="faultOf(field) !== undefined"
        @update:model-value="cells[column] = $event"
      />
      <!-- Without a submit button, Enter does nothing in a form of several fields. -->
      <button type="submit" hidden />
    </form>
    <GameSwitch
      v-if="twins"
      v-model="mendsTwins"
      :label="t(`rosters.preview.twins.${twins.fact}`, { count: twins.lines.length })"
    />
    <div v-if="earlier">
      <GameButton size="small" @click="putBack">{{ t('rosters.preview.putBack') }}</GameButton>
    </div>
    <template #actions>
      <GameButton tone="sun" @click="submit">{{ t('rosters.done') }}</GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.original {
  display: grid;
  padding: 0.4rem 0.6rem;
}

form {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap-small) var(--gap);
}

/* The letter board needs the whole width. */
form > :has([aria-expanded='true']) {
  grid-column: 1 / -1;
}

@container style(--largest-text: true) {
  form {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
