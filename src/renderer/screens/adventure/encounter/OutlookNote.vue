<script setup lang="ts">
import type { Outlook } from './outlooks'

defineProps<{ outlook: Outlook }>()
</script>

<template>
  <p class="note outlook">
    <strong v-if="outlook.figure" :class="{ warns: outlook.warns }">{{ outlook.figure }}</strong>
    <span v-else>{{ outlook.reason }}</span>
    <span v-if="outlook.detail" class="detail">{{ outlook.detail }}</span>
  </p>
</template>

<style scoped>
.outlook {
  display: grid;
  align-content: start;
  line-height: 1.2;
  text-align: center;
}

strong {
  color: var(--text);
  font: 600 1rem/1.2 var(--font-display);
}

.warns {
  color: var(--text-problem);
}

@container window (height < 26rem) {
  .outlook {
    font-size: 0.75rem;
    line-height: 1;
  }

  strong {
    font-size: 0.85rem;
    line-height: 1;
  }

  /* Still read out with its button. */
  .detail {
    display: none;
  }
}
</style>
