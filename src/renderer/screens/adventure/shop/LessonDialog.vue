<script setup lang="ts">
import { growthOf } from '@game/adventure/ranch/bond'
import type { OwnedMonster } from '@game/adventure/state'
import { TRICKS, type Trick } from '@game/duel/moves'
import { computed, ref, useId } from 'vue'
import { sound } from '@renderer/audio/sound'
import { refusalText, t } from '@shared/translator'
import { actionName, actionTerm } from '@renderer/components/duel/terms'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'

const { pupil } = defineProps<{ pupil: OwnedMonster }>()
const emit = defineEmits<{ teach: [trick: Trick]; close: [] }>()

const game = useAdventure()
const world = useWorld()
const group = useId()
const { card } = growthOf(pupil, world)
const lessons = computed(() => TRICKS.map((trick) => ({ trick, ...actionTerm(trick, card) })))
const chosen = ref(card.trick)
const cost = game.value.shop.tutor.price
const isTooDear = cost > game.value.coins

const upshot = computed(() => {
  if (isTooDear) return refusalText({ code: 'not-enough-coins', cost, held: game.value.coins })
  if (chosen.value === card.trick) return t('adventureShop.tutor.choose')
  const tricks = { old: actionName(card.trick), trick: actionName(chosen.value) }
  return t('adventureShop.tutor.swap', { name: nameOf(pupil), ...tricks })
})
</script>

<template>
  <GameDialog
    :title="t('adventureShop.tutor.lessonsFor', { name: nameOf(pupil) })"
    :close-label="t('common.cancel')"
    wide
    @close="emit('close')"
  >
    <div class="scrolls lessons" role="radiogroup" :aria-label="t('adventureShop.tutor.tricks')">
      <label v-for="{ trick, name, icon, meaning } in lessons" :key="trick" class="choice">
        <input
          v-model="chosen"
          type="radio"
          :name="group"
          :value="trick"
          :data-autofocus="trick === card.trick || undefined"
          @change="sound.play('toggle')"
        />
        <span class="medal"><component :is="icon" aria-hidden="true" /></span>
        <span class="row name">
          {{ name }}
          <MarkTag v-if="trick === card.trick" tone="leaf">{{
            t('adventureShop.tutor.known')
          }}</MarkTag>
        </span>
        <span>{{ meaning }}</span>
      </label>
    </div>
    <div class="well upshot">
      <PortraitFrame
        :monster="world.named(pupil.name)"
        :form="formOf(pupil)"
        :mood="chosen === card.trick || isTooDear ? 'idle' : 'happy'"
        live
      />
      <p class="typed" role="status">{{ upshot }}</p>
    </div>
    <template #actions>
      <GameButton
        tone="sun"
        :waiting="isTooDear || chosen === card.trick"
        :effect="null"
        destructive
        @click="emit('teach', chosen)"
      >
        {{ t('adventureShop.tutor.teach', { count: cost }) }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.lessons {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: var(--gap);
}

.choice {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  gap: 0.1rem var(--gap);
  padding: var(--gap);
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--paper-raised);
  font-size: 0.9rem;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.medal {
  display: grid;
  grid-row: span 2;
  align-self: center;
  padding: 0.3em;
  border: var(--line) solid var(--outline);
  border-radius: var(--round);
  background: var(--lilac);
  box-shadow: inset 0 -0.2rem #33284a24;
  color: var(--ink);
  font-size: calc(0.6rem + 1.2 * var(--unscaled));
}

.name {
  gap: var(--gap-small);
  font: 600 var(--text-large) var(--font-display);
}

.upshot {
  display: grid;
  grid-template-columns: calc(12 * var(--unscaled) - 3.5rem) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
  padding: var(--gap-small);
  font: 500 calc(0.6rem + 0.6 * var(--unscaled)) var(--font-display);
}
</style>
