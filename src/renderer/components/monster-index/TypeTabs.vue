<script setup lang="ts">
import { LayoutGrid } from '@lucide/vue'
import { useId } from 'vue'
import { typeColour } from '@renderer/art/type-colours'
import { sound } from '@renderer/audio/sound'
import { t, typeName } from '@shared/translator'
import { typeIcon } from '../monster/type-icons'

defineProps<{ types: readonly string[] }>()
/** Null for all types. */
const chosen = defineModel<string | null>({ required: true })

const name = useId()
</script>

<template>
  <div class="scrolls tabs" role="radiogroup" :aria-label="t('classicIndex.types')">
    <label
      v-for="type in [null, ...types]"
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
