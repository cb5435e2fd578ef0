<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'

defineProps<{ heading: string }>()

const headingId = useId()
const well = useTemplateRef('well')
const frame = useTemplateRef('frame')

/** Takes the focus from a control inside it, before that is removed. */
function holdFocus(): void {
  if (frame.value?.contains(document.activeElement)) well.value?.focus({ preventScroll: true })
}

defineExpose({ holdFocus })
</script>

<!-- Text that takes the focus, so that arrow keys scroll it. -->
<template>
  <div ref="frame" class="stack frame">
    <div class="row spread">
      <h2 :id="headingId">{{ heading }}</h2>
      <slot name="action" />
    </div>
    <div ref="well" class="well" role="group" tabindex="0" :aria-labelledby="headingId">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.frame {
  flex: 1 0 auto;
  gap: 0.3rem;
}

h2 {
  font-size: 1rem;
}

.well {
  flex: 1;
  padding: 0.6rem;
  font-size: var(--text-small);
}
</style>
