<script setup lang="ts">
import { searchable } from '@shared/search'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import TextField from '@renderer/ui/TextField.vue'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import { check, type Sketch } from './sketch'

const { sketches } = defineProps<{
  sketches: readonly Sketch[]
  isChosen: (sketch: Sketch) => boolean
  /** Shown when there is none to choose. */
  noneFound: string
}>()
const emit = defineEmits<{ press: [sketch: Sketch] }>()

const search = defineModel<string>('search', { default: '' })
const found = computed(() => {
  const wanted = searchable(search.value.trim())
  return sketches.filter(({ name }) => searchable(name).includes(wanted))
})
</script>

<template>
  <TextField v-model="search" :label="t('rosters.workshop.search')" compact autofocus />
  <p v-if="found.length === 0" role="status">{{ noneFound }}</p>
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
      @click="emit('press', item)"
    >
      <PortraitFrame class="likeness" :monster="check(item).monster" />
    </OptionTile>
  </VirtualGrid>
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
