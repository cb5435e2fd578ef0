<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'

const PAGE = 50

const { items } = defineProps<{ items: readonly Item[] }>()

const shown = ref(1)
const left = computed(() => items.length - shown.value)

function toggle(): void {
  sound.play('toggle')
  shown.value = left.value > 0 ? shown.value + PAGE : 1
}
</script>

<!-- Findings of one kind. The first stands for all, until the others are asked for. -->
<template>
  <div class="group">
    <ul>
      <slot
        v-for="(item, index) in items.slice(0, shown)"
        :key="index"
        :item
        :is-first="index === 0"
      />
    </ul>
    <button v-if="items.length > 1" type="button" :aria-expanded="shown > 1" @click="toggle">
      {{ left > 0 ? t('rosters.preview.more', { count: left }) : t('rosters.preview.fewer') }}
    </button>
  </div>
</template>

<style scoped>
.group + .group {
  margin-top: 0.5rem;
  padding-top: 0.5rem;
  border-top: 0.08rem solid color-mix(in srgb, var(--edge) 35%, transparent);
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

button {
  min-height: 1.6rem;
  margin-left: 1.4rem;
  padding: 0 0.3rem;
  border: 0;
  border-radius: var(--radius-small);
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 700;
  text-align: left;
  text-decoration: underline;
}
</style>
