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

<!-- Text that scrolls in the room that is left, by arrow keys too. -->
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
