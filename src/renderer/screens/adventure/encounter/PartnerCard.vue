<script setup lang="ts">
import type { OwnedMonster } from '@game/adventure/state'
import type { AdventureEncounterView } from '@game/adventure/view'
import { Repeat } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import BondHearts from '../kit/BondHearts.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure } from '../play'
import { nameOf } from '../words'
import PartnerDialog from './PartnerDialog.vue'

defineProps<{ encounter: AdventureEncounterView; partner: OwnedMonster; waiting: boolean }>()

const game = useAdventure()
const isChoosing = ref(false)
</script>

<template>
  <div class="who">
    <div class="row facts">
      <h2 class="typed">{{ nameOf(partner) }}</h2>
      <MarkTag v-if="encounter.sightingId === null" tone="sky">{{ t('partner.lent') }}</MarkTag>
      <BondHearts v-else :bond="partner.bond ?? 0" />
    </div>
    <GameButton
      v-if="encounter.canChangePartner && game.party.length > 1"
      size="small"
      tone="sky"
      :icon="Repeat"
      :label="t('partner.change')"
      :waiting="waiting"
      @click="isChoosing = true"
    />
  </div>
  <PartnerDialog v-if="isChoosing" :against="encounter.name" @close="isChoosing = false" />
</template>

<style scoped>
.who {
  display: flex;
  flex: 1 1 100%;
  min-width: 0;
  align-items: center;
  gap: var(--gap-small);
}

.facts {
  flex: 1;
  gap: 0 var(--gap-small);
  min-width: 0;
}

@container window (height < 26rem) {
  .facts,
  h2 {
    font-size: 0.8rem;
  }
}
</style>
