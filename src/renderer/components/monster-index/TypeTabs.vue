<script setup lang="ts">
import { ChevronsRight, LayoutGrid } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { typeColour } from '@renderer/art/type-colours'
import { sound } from '@renderer/audio/sound'
import { t, typeName } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { typeIcon } from '../monster/type-icons'

/** A roster can have thousands. */
const TYPES_ON_A_PAGE = 50

const { types } = defineProps<{ types: readonly string[] }>()
/** Null for all types. */
const chosen = defineModel<string | null>({ required: true })

const name = useId()
const page = ref(0)
const pages = computed(() => Math.ceil(types.length / TYPES_ON_A_PAGE))
const shown = computed(() =>
  types.slice(page.value * TYPES_ON_A_PAGE, (page.value + 1) * TYPES_ON_A_PAGE),
)

function turnPage(): void {
  page.value = (page.value + 1) % pages.value
  chosen.value = null
}
</script>

<template>
  <div class="scrolls tabs" role="radiogroup" :aria-label="t('classicIndex.types')">
    <GameButton
      v-if="pages > 1"
      class="more"
      size="small"
      effect="page"
      :icon="ChevronsRight"
      :label="t('classicIndex.moreTypes', { page: page + 1, pages })"
      data-repeatable
      @click="turnPage"
    />
    <label
      v-for="type in [null, ...shown]"
      :key="type ?? ''"
      class="choice"
      :style="{ background: type ? typeColour(type) : 'var(--cream)' }"
    >
      <input
        type="radio"
        :name="name"
        :checked="type === chosen"
        :data-autofocus="type === chosen || undefined"
        @change="((chosen = type), sound.play('page'))"
      />
      <component :is="type ? typeIcon(type) : LayoutGrid" aria-hidden="true" />
      <span class="name">{{ type ? typeName(type) : t('classicIndex.all') }}</span>
    </label>
  </div>
</template>

<style scoped>
.tabs {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: safe center;
  gap: 0.14rem;
  min-width: 7rem;
  margin-right: 0;
  padding-right: 0;
}

.more {
  justify-self: center;
  margin-bottom: var(--gap-small);
}

.choice {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  height: 1.85rem;
  margin-left: 0.9rem;
  padding: 0 0.4rem;
  border: 0.12rem solid var(--outline);
  border-right: 0;
  border-radius: var(--radius-small) 0 0 var(--radius-small);
  color: var(--ink);
  font: 500 0.85rem var(--font-display);
  transition: margin-left 120ms;
}

.choice:has(:checked) {
  margin-left: 0;
  font-weight: 700;
}

.choice:has(:focus) {
  z-index: 1;
  box-shadow: var(--halo);
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@container style(--largest-text: true) {
  /* Icons alone: the page's heading names the chosen type. */
  .tabs {
    min-width: 0;
  }

  .choice {
    margin-left: 0.4rem;
  }

  .name {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }
}
</style>
