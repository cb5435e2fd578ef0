<script setup lang="ts">
import { t } from '../i18n'
import { useTrainers } from './trainers'

const trainers = useTrainers()
</script>

<template>
  <p v-for="{ id, cause } in trainers.list.unreadable" :key="id" class="note problem">
    {{ t(`saves.${cause}`) }}
  </p>
</template>
