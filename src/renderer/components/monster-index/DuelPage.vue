<script setup lang="ts">
import { cardOf } from '@game/duel/cards'
import type { Monster } from '@game/roster/monster'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import DuelCard from '../duel/DuelCard.vue'
import IndexPlate from './IndexPlate.vue'

defineProps<{ monster: Monster; isKnown: boolean }>()

const { roster } = useGame()
</script>

<template>
  <template v-if="isKnown">
    <IndexPlate :monster="monster" :name="monster.name" />
    <DuelCard :card="cardOf(roster, monster.name)" form="faceless" />
  </template>
  <template v-else>
    <IndexPlate :monster="monster" :name="t('duelSetup.card.heading')" form="silhouette" />
    <p class="well">{{ t('duelSetup.card.hidden') }}</p>
  </template>
</template>
