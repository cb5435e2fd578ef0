<script setup lang="ts">
import { folded } from '@game/lib/fold'
import { computed, ref } from 'vue'
import { t, typeName } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import TextField from '@renderer/ui/TextField.vue'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import { check, possibleEvolutions, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const search = ref('')
const isChosen = ({ id }: Sketch): boolean => sketch.evolvesInto.includes(id)
const candidates = possibleEvolutions(workshop.sketches, sketch.id).sort(
  (a, b) => Number(isChosen(b)) - Number(isChosen(a)),
)
const found = computed(() => {
  const wanted = folded(search.value.trim())
  return candidates.filter(({ name }) => folded(name).includes(wanted))
})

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
    <TextField v-model="search" :label="t('rosters.workshop.search')" compact autofocus />
    <p v-if="found.length === 0" role="status">{{ t('rosters.workshop.noneFound') }}</p>
    <VirtualGrid
      v-slot="{ item }"
      class="grid"
      :items="found"
      :label="t('rosters.workshop.table')"
      :cell-width="12"
      :cell-height="4.7"
    >
      <OptionTile
        :title="item.name"
        :detail="typeName(item.type)"
        :chosen="isChosen(item)"
        @click="toggle(item)"
      >
        <PortraitFrame class="likeness" :monster="check(item).monster" />
      </OptionTile>
    </VirtualGrid>
  </GameDialog>
</template>

<style scoped>
.grid {
  flex: auto;
  height: 10rem;
}

.likeness {
  width: 3.3rem;
}
</style>
