<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; text: string; isProblem?: boolean }>()
</script>

<!-- One thing that was found, with what can be done about it beside or below it. -->
<template>
  <li>
    <component :is="icon" :class="{ problem: isProblem }" aria-hidden="true" />
    <div class="body">
      <span class="typed" :class="{ urgent: isProblem }">{{ text }}</span>
      <div v-if="$slots.default" class="actions"><slot /></div>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: var(--gap-small);
}

.body,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem var(--gap-small);
  min-width: 0;
}

.body,
.typed {
  flex: 1 1 13rem;
}

.urgent {
  font-weight: 700;
}

.actions:empty {
  display: none;
}

.actions > :deep(*) {
  max-width: 100%;
  overflow-wrap: anywhere;
}
</style>
