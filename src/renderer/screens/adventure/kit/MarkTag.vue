<script setup lang="ts">
const { tone = 'sun' } = defineProps<{ tone?: 'sun' | 'leaf' | 'lilac' | 'coral' | 'sky' }>()
</script>

<template>
  <span class="tag" :style="{ background: `var(--${tone})` }"><slot /></span>
</template>

<style scoped>
.tag {
  display: inline-block;
  flex: none;
  padding: 0 0.5em;
  border: 0.1rem solid var(--outline);
  border-radius: var(--round);
  color: var(--ink);
  font: 600 0.7rem/1.4 var(--font-display);
}
</style>
