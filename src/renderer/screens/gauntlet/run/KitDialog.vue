<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { Flag, Share2 } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '@shared/translator'
import ShareDialog from '@renderer/components/challenge/ShareDialog.vue'
import DuelCard from '@renderer/components/duel/DuelCard.vue'
import TermList from '@renderer/components/duel/TermList.vue'
import TwistCard from '@renderer/components/duel/TwistCard.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { useGauntlet } from '../gauntlet'
import { hardshipTerm } from '../words'

defineProps<{ run: RunView }>()
const emit = defineEmits<{ close: [] }>()

const gauntlet = useGauntlet()
const asking = ref<'share' | 'give-up'>()
</script>

<template>
  <GameDialog :title="t('gauntlet.kit.title')" wide @close="emit('close')">
    <div
      class="scrolls stack content"
      tabindex="0"
      role="region"
      :aria-label="t('gauntlet.kit.title')"
    >
      <div class="team">
        <DuelCard v-for="(card, place) in run.team" :key="place" :card="card" />
      </div>
      <h3>{{ t('gauntlet.kit.charms') }}</h3>
      <div v-if="run.charms.length > 0" class="charms">
        <TwistCard v-for="id in run.charms" :id="id" :key="id" />
      </div>
      <p v-else class="note">{{ t('gauntlet.kit.noCharms') }}</p>
      <h3>{{ t('gauntlet.kit.hardships') }}</h3>
      <TermList :terms="run.hardships.map(hardshipTerm)" />
    </div>
    <template #actions>
      <GameButton tone="sky" :icon="Share2" @click="asking = 'share'">
        {{ t('codes.share.seed') }}
      </GameButton>
      <GameButton tone="coral" :icon="Flag" @click="asking = 'give-up'">
        {{ t('gauntlet.giveUp.ask') }}
      </GameButton>
    </template>
  </GameDialog>
  <ShareDialog
    v-if="asking === 'share' && gauntlet.present"
    :shared="{ kind: 'seed', code: gauntlet.present.seedCode }"
    @close="asking = undefined"
  />
  <ConfirmDialog
    v-if="asking === 'give-up'"
    :title="t('gauntlet.giveUp.title')"
    :confirm-label="t('gauntlet.giveUp.confirm')"
    :close-label="t('gauntlet.giveUp.keep')"
    @confirm="gauntlet.giveUp"
    @close="asking = undefined"
  >
    <p>{{ t('gauntlet.giveUp.text') }}</p>
  </ConfirmDialog>
</template>

<style scoped>
.content {
  flex: 1;
}

.charms {
  --least: 15rem;
}

.team,
.charms {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--least, 11.5rem), 1fr));
  gap: var(--gap);
}
</style>
