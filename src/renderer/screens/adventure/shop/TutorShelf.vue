<script setup lang="ts">
import { growthOf } from '@game/adventure/ranch/bond'
import type { AdventureAction, OwnedMonster } from '@game/adventure/state'
import type { Trick } from '@game/duel/moves'
import { shallowRef } from 'vue'
import { portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { actionName } from '@renderer/components/duel/terms'
import GameButton from '@renderer/ui/GameButton.vue'
import { useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'
import LessonDialog from './LessonDialog.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
const world = useWorld()
const pupil = shallowRef<OwnedMonster>()

function teach({ id }: OwnedMonster, trick: Trick): void {
  pupil.value = undefined
  emit('order', { type: 'teach', id, trick })
}
</script>

<template>
  <WareRow
    v-for="owned in game.party"
    :key="owned.id"
    :art="portraitArt(world.named(owned.name), formOf(owned))"
    :name="nameOf(owned)"
    :blurb="
      t('adventureShop.tutor.knows', { trick: actionName(growthOf(owned, world).card.trick) })
    "
  >
    <GameButton
      size="small"
      tone="sun"
      :label="t('adventureShop.tutor.lessonsFor', { name: nameOf(owned) })"
      @click="pupil = owned"
    >
      {{ t('adventureShop.tutor.lessons') }}
    </GameButton>
  </WareRow>
  <li v-if="game.party.length === 0" class="well">{{ t('adventureShop.tutor.nobody') }}</li>
  <li v-if="pupil" class="holder">
    <LessonDialog
      :pupil="pupil"
      @teach="(trick) => pupil && teach(pupil, trick)"
      @close="pupil = undefined"
    />
  </li>
</template>

<style scoped>
.holder {
  position: absolute;
}
</style>
