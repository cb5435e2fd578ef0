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
const lessons = TRICKS.map((trick) => ({ trick, ...actionTerm(trick, card) }))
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
        <span class="row name">
          <component :is="icon" aria-hidden="true" />{{ name }}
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
  align-content: start;
  gap: 0.2rem;
  padding: var(--gap);
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--text);
  font-size: 0.9rem;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.name {
  gap: var(--gap-small);
  font: 600 var(--text-large) var(--font-display);
}

.upshot {
  display: grid;
  grid-template-columns: calc(5.5 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
  padding: var(--gap-small);
  color: var(--text);
  font: 500 var(--text-large) var(--font-display);
}
</style>
