<script setup lang="ts">
import type { Result } from '@game/lib/result'
import { readName, readStrength, readType } from '@shared/roster-files/facts'
import type { BadRow, Fault } from '@shared/roster-files/reading'
import { computed, reactive, ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import { wording } from '../wording'
import { usePreview } from './preview'

const FACTS = ['name', 'type', 'strength', 'rarity'] as const
type Fact = (typeof FACTS)[number]

const { row } = defineProps<{ row: BadRow }>()
const emit = defineEmits<{ close: [] }>()

const typed = reactive({ ...row.typed })
const hasTried = ref(false)
const faultOf = (read: Result<unknown, Fault>) => (read.ok ? undefined : read.error)
const faults = computed<Record<Fact, Fault | undefined>>(() => ({
  name: faultOf(readName(typed.name)),
  type: faultOf(readType(typed.type)),
  strength: faultOf(readStrength(typed.strength)),
  // Whether any other rarity is sound depends on the whole column, so the reader decides.
  rarity: row.fault === 'bad-rarity' && typed.rarity === row.typed.rarity ? row.fault : undefined,
}))

function problemOf(fact: Fact): string | undefined {
  const fault = faults.value[fact]
  return hasTried.value && fault ? wording.fault(fault, typed) : undefined
}

function submit(): void {
  hasTried.value = true
  if (FACTS.some((fact) => faults.value[fact])) return sound.play('refuse')
  void usePreview().fix(row.line, { ...typed })
  emit('close')
}
</script>

<template>
  <GameDialog
    :title="t('rosters.preview.fixLine', { line: row.line })"
    :close-label="t('common.cancel')"
    @close="emit('close')"
  >
    <p class="typed">{{ wording.fault(row.fault, row.typed) }}</p>
    <form class="stack" novalidate @submit.prevent="submit">
      <TextField
        v-for="fact in FACTS"
        :key="fact"
        v-model="typed[fact]"
        :label="t(`rosters.fields.${fact}`)"
        :problem="problemOf(fact)"
        :autofocus="faults[fact] !== undefined"
      />
      <!-- Without a submit button, Enter does nothing in a form of several fields. -->
      <button type="submit" hidden />
    </form>
    <template #actions>
      <GameButton tone="sun" @click="submit">{{ t('rosters.done') }}</GameButton>
    </template>
  </GameDialog>
</template>
