<script setup lang="ts">
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { useAdventure } from '../play'
import OwnedCard from './OwnedCard.vue'

defineProps<{ name: string }>()
const emit = defineEmits<{ choose: [id: number]; close: [] }>()

const game = useAdventure()
</script>

<template>
  <GameDialog
    :title="t('ranch.swapQuestion', { name })"
    :close-label="t('common.cancel')"
    @close="emit('close')"
  >
    <ul>
      <li v-for="owned in game.party" :key="owned.id">
        <OwnedCard :owned="owned" @click="emit('choose', owned.id)" />
      </li>
    </ul>
  </GameDialog>
</template>

<style scoped>
ul {
  --figure: 5.5rem;

  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}

@container window (height < 30rem) {
  ul {
    --figure: 2.6rem;

    gap: var(--gap-small);
  }
}
</style>
