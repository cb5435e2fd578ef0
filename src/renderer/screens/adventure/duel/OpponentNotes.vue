<script setup lang="ts">
import type { ChallengeView } from '@game/adventure/view'
import { ECHOES } from '@game/duel/twists/guardians'
import { Heart } from '@lucide/vue'
import { computed } from 'vue'
import { formatPercent, t } from '@shared/translator'
import { actionTerm, paragraph } from '@renderer/components/duel/terms'
import TwistCard from '@renderer/components/duel/TwistCard.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import { isForCatch } from './opponents'
import { useAdventure } from '../play'

const { challenge } = defineProps<{ challenge: ChallengeView; name: string }>()

const game = useAdventure()
const stakes = computed(() =>
  paragraph(
    isForCatch(challenge, game.value) && t('challenge.prize.catch'),
    challenge.coins && t('challenge.prize.coins', { count: challenge.coins }),
    t('challenge.prize.free'),
    challenge.tiredPercent &&
      t('challenge.tired', { share: formatPercent(challenge.tiredPercent / 100) }),
  ),
)
</script>

<template>
  <div class="scrolls stack opponent" tabindex="0" role="group" :aria-label="name">
    <h2 class="typed">{{ name }}</h2>
    <TwistCard v-for="id in challenge.foe.twists" :id="id" :key="id" />
    <ol :aria-label="t('challenge.team')">
      <li v-for="({ card, health }, slot) in challenge.foe.team" :key="slot">
        <PortraitFrame :monster="card" />
        <div class="row facts">
          <strong class="typed">{{ card.name }}</strong>
          <TypeBadge :type="card.type" />
        </div>
        <div class="row facts note">
          <span><Heart aria-hidden="true" />{{ t('challenge.health', { health }) }}</span>
          <span
            v-for="move in [card.signature, card.trick]"
            :key="move"
            :title="actionTerm(move, card).meaning"
          >
            <component :is="actionTerm(move, card).icon" aria-hidden="true" />
            {{ actionTerm(move, card).name }}
          </span>
        </div>
      </li>
    </ol>
    <p class="note">{{ stakes }}</p>
    <template v-if="challenge.foe.twists.includes('echoes')">
      <TwistCard v-for="id in ECHOES" :id="id" :key="id" />
    </template>
  </div>
</template>

<style scoped>
.opponent {
  gap: var(--gap-small);
}

h2 {
  font-size: var(--text-heading);
}

ol {
  display: grid;
  gap: 0.3rem;
}

li {
  display: grid;
  grid-template-columns: calc(3.2 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: 0 var(--gap-small);
  padding: 0.25rem;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
}

.frame {
  grid-row: span 2;
}

.facts {
  gap: 0 var(--gap);
}

.note > span {
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
}

@container style(--largest-text: true) {
  .opponent {
    font-size: 0.85rem;
  }
}
</style>
