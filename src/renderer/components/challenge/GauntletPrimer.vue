<script setup lang="ts">
import { t } from '@shared/translator'
</script>

<template>
  <div class="stack">
    <p>{{ t('gauntlet.help.run') }}</p>
    <p>{{ t('gauntlet.help.codes') }}</p>
  </div>
</template>
