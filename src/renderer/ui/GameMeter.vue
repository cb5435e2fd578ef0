<script setup lang="ts">
const { colour = 'var(--leaf)' } = defineProps<{
  label: string
  /** From 0 to 1. */
  share: number
  /** The value in words. The bar only repeats it. */
  value: string
  detail?: string
  colour?: string
}>()
</script>

<template>
  <div class="meter">
    <p class="words">
      <span>{{ label }}</span> <span v-if="detail" class="note">{{ detail }}</span>
      <strong>{{ value }}</strong>
    </p>
    <div class="track" aria-hidden="true">
      <div class="fill" :style="{ width: `${share * 100}%`, background: colour }" />
    </div>
  </div>
</template>

<style scoped>
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--gap-small);
  font-size: 0.9em;
}

strong {
  margin-left: auto;
  font: 600 1.15em var(--font-display);
}

.track {
  height: 0.8rem;
  overflow: hidden;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--paper-sunk);
}

.fill {
  height: 100%;
  box-shadow:
    inset 0 0.14rem #ffffff66,
    0.1rem 0 var(--outline);
  transition: width calc(300ms * var(--tempo)) ease-out;
}
</style>
