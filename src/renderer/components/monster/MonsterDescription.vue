<script setup lang="ts">
defineProps<{ text?: string }>()
</script>

<!-- What the roster's maker wrote about a monster, if anything. -->
<template>
  <p v-if="text" class="description" dir="auto">{{ text }}</p>
</template>

<style scoped>
.description {
  flex: none;
  overflow: clip;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
</style>
