<script setup lang="ts">
import { t } from '@shared/translator'
import type { RunInPlay } from '../use-run'
import { figuresOf } from './figures'

defineProps<{ run: RunInPlay }>()
</script>

<template>
  <p v-for="figure in figuresOf(run.standing)" :key="figure.label" class="pill">
    {{ t('arcade.figure', { ...figure }) }}
  </p>
</template>
