<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import TextField from '@renderer/ui/TextField.vue'

defineProps<{
  label: string
  /** A filter is hiding some of the list. */
  filtered: boolean
  /** The button shows only its icon. */
  compact?: boolean
}>()
const emit = defineEmits<{ arrange: [] }>()
const search = defineModel<string>({ required: true })
</script>

<!-- Heads a list of monsters. -->
<template>
  <div class="row search-bar">
    <TextField v-model="search" class="search" :label="label" compact />
    <GameButton
      size="small"
      :tone="filtered ? 'sun' : 'plain'"
      :icon="ListFilter"
      :label="compact ? t('ranch.arrange') : undefined"
      @click="emit('arrange')"
    >
      <template v-if="!compact" #default>{{ t('ranch.arrange') }}</template>
    </GameButton>
    <slot />
  </div>
</template>

<style scoped>
.search-bar {
  align-items: start;
}

.search-bar > button {
  margin-top: 0.2rem;
}

.search {
  flex: 1 1 var(--search-width, 8rem);
}
</style>
