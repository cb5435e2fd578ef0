<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'

defineProps<{ heading: string }>()

const headingId = useId()
const well = useTemplateRef('well')

defineExpose({ focus: () => well.value?.focus() })
</script>

<!-- Text that scrolls in the room that is left, by arrow keys too. -->
<template>
  <div class="stack frame">
    <h2 :id="headingId">{{ heading }}</h2>
    <div ref="well" class="well" role="group" tabindex="0" :aria-labelledby="headingId">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.frame {
  flex: 1;
  gap: 0.3rem;
  min-height: 7rem;
}

h2 {
  font-size: 1rem;
}

.well {
  flex: 1;
  padding: 0.6rem;
  overflow: hidden auto;
  font-size: var(--text-small);
}

@container style(--large-text: true) {
  /* The panel around it scrolls instead. */
  .frame,
  .well {
    flex: none;
    min-height: 0;
  }
}
</style>
