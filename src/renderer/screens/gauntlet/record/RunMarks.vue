<script setup lang="ts">
defineProps<{ marks: readonly (string | false | null | undefined)[] }>()
</script>

<!-- Short facts about a run. Those that don't apply are passed over. -->
<template>
  <span class="marks">
    <span v-for="(mark, place) in marks.filter(Boolean)" :key="place">{{ mark }}</span>
  </span>
</template>

<style scoped>
.marks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}

.marks > span {
  padding: 0 0.5em;
  border: 0.1rem solid var(--outline);
  border-radius: var(--radius-small);
  background: var(--sky);
  color: var(--ink);
  font: 600 var(--text-small) / 1.4 var(--font-display);
}

.marks > :nth-child(3n + 2) {
  background: var(--lilac);
}

.marks > :nth-child(3n) {
  background: var(--leaf);
}
</style>
