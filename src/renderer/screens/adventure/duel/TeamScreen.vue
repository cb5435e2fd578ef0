<script setup lang="ts">
import { memberNamed } from '@game/adventure/activities/duel/pool'
import { suggestPicks } from '@game/adventure/activities/duel/suggestion'
import type { Picks } from '@game/adventure/state'
import type { ChallengeView } from '@game/adventure/view'
import { atRank, RANKS, shownName, type Card } from '@game/duel/cards'
import { teamSize, type Team } from '@game/duel/team'
import { Lightbulb, Swords } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { formatList, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import TeamBuilder from '@renderer/components/duel/TeamBuilder.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { playAdventure, useAdventure } from '../play'
import { formOf } from '../words'
import { billingOf } from './opponents'

const { challenge } = defineProps<{ challenge: ChallengeView }>()
const emit = defineEmits<{ back: [] }>()

const game = useAdventure()
const messages = useMessages()
const billing = computed(() => billingOf(challenge))
/** With the health that they will really have. */
const foes = challenge.foe.team.map(({ card, health }) => ({ ...card, health }))
const pool = challenge.pool.map(({ card }) => card)
const size = teamSize(pool)
const team = shallowRef(teamFrom(challenge.lastTeam))
const startButton = useTemplateRef('startButton')
const isReady = computed(() => team.value.length === size)

function teamFrom(picks: Picks): Team {
  return picks.flatMap(({ name, rank }) => {
    const member = memberNamed(challenge.pool, name)
    return member ? atRank(member.card, rank) : []
  })
}

/** From its own rank up to the highest that its bond allows. */
function ranksOf({ name }: Card): Card[] {
  const member = memberNamed(challenge.pool, name)
  if (!member) return []
  const { card, topRank } = member
  return RANKS.filter((rank) => rank >= card.rank && rank <= topRank).map((rank) =>
    atRank(card, rank),
  )
}

const offerStart = () => nextTick(() => startButton.value?.$el.focus())

function suggest(): void {
  team.value = teamFrom(suggestPicks(challenge, game.value.party[0]))
  const members = formatList(team.value.map(shownName))
  messages.announce(t('duelSetup.team.members', { side: t('duelSetup.team.yours'), members }))
  void offerStart()
}

function start(): void {
  const picks = team.value.map(({ name, rank }) => ({ name, rank }))
  if (isReady.value) void playAdventure({ type: 'field-team', team: picks })
  else messages.refuse({ code: 'team-too-small', size })
}
</script>

<template>
  <GameScreen
    :scene="billing.scene"
    :music="billing.music"
    :title="t('duelSetup.pickTeam')"
    :back="() => emit('back')"
  >
    <TeamBuilder
      :pool="pool"
      :teams="[team, foes]"
      :names="[t('duelSetup.team.yours'), billing.name]"
      :twists="challenge.foe.twists"
      :spare="[undefined, 0]"
      :ranks-of="ranksOf"
      :form-of="({ name }) => formOf(memberNamed(challenge.pool, name)?.monster ?? {})"
      @change="(_, changed) => (team = changed)"
      @filled="offerStart"
    >
      <template #tools="{ seat }">
        <GameButton
          v-if="seat === 0"
          size="small"
          tone="leaf"
          command="choice1"
          :icon="Lightbulb"
          :data-autofocus="!isReady || undefined"
          @click="suggest"
        >
          {{ t('duelSetup.suggest') }}
        </GameButton>
      </template>
      <GameButton
        ref="startButton"
        size="large"
        command="choice3"
        :tone="isReady ? 'sun' : 'plain'"
        :icon="Swords"
        :data-autofocus="isReady || undefined"
        @click="start"
      >
        {{ t('duelSetup.start') }}
      </GameButton>
    </TeamBuilder>
  </GameScreen>
</template>
