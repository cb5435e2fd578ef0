<script setup lang="ts">
import { MONSTER_TYPES } from '@game/roster/monster'
import { readType } from '@shared/roster-files/facts'
import { searchable } from '@shared/search'
import { ref, watch } from 'vue'
import { t, typeName } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLine } from '@renderer/ui/use-line'
import OptionTile from '@renderer/ui/OptionTile.vue'
import TileGrid from '../TileGrid.vue'
import { wording } from '../wording'
import { check, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

/** Any type past these can still be typed. */
const MOST_OFFERED = 60

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const types = [
  ...new Set([...MONSTER_TYPES, sketch.type, ...workshop.sketches.map(({ type }) => type)]),
]
const invented = ref('')
const { line: problem, say } = useLine()
watch(invented, () => say())

function choose(typed: string): void {
  const type = readType(typed, types)
  if (!type.ok) return say(() => wording.fault(type.error))
  if (type.value !== sketch.type) workshop.change({ type: type.value })
  emit('close')
}

/** A file's "Gift" may be a type of its own, but here it means the tile that has that name. */
function chooseTyped(): void {
  const wanted = searchable(invented.value.trim())
  choose(MONSTER_TYPES.find((type) => searchable(typeName(type)) === wanted) ?? invented.value)
}
</script>

<template>
  <GameDialog
    :title="t('rosters.workshop.whichType')"
    :close-label="t('common.cancel')"
    wide
    @close="emit('close')"
  >
    <TileGrid>
      <OptionTile
        v-for="type in types.slice(0, MOST_OFFERED)"
        :key="type"
        :title="typeName(type)"
        :chosen="type === sketch.type"
        @click="choose(type)"
      >
        <PortraitFrame class="likeness" :monster="{ ...check(sketch).monster, type }" />
      </OptionTile>
    </TileGrid>
    <form novalidate @submit.prevent="chooseTyped">
      <TextField v-model="invented" :label="t('rosters.workshop.newType')" :problem="problem">
        <GameButton class="use" type="submit" tone="sun">{{
          t('rosters.workshop.useType')
        }}</GameButton>
      </TextField>
    </form>
  </GameDialog>
</template>

<style scoped>
.likeness {
  width: 3.8rem;
}

.use {
  flex: none;
}
</style>
