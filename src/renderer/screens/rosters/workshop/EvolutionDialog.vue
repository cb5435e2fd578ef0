<script setup lang="ts">
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import MonsterFinder from './MonsterFinder.vue'
import { possibleEvolutions, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const isChosen = ({ id }: Sketch): boolean => sketch.evolvesInto.includes(id)
const candidates = possibleEvolutions(workshop.sketches, sketch.id).sort(
  (a, b) => Number(isChosen(b)) - Number(isChosen(a)),
)

function toggle(target: Sketch): void {
  const others = sketch.evolvesInto.filter((id) => id !== target.id)
  workshop.change({ evolvesInto: isChosen(target) ? others : [...others, target.id] })
}
</script>

<template>
  <GameDialog
    :title="t('rosters.workshop.whichEvolutions', { name: sketch.name })"
    :close-label="t('rosters.done')"
    wide
    @close="emit('close')"
  >
    <MonsterFinder
      :sketches="candidates"
      :is-chosen="isChosen"
      :none-found="t('rosters.workshop.noneFound')"
      @press="toggle"
    />
  </GameDialog>
</template>
