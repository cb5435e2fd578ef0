<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { suggestTeam } from '@game/duel/drafting'
import { whatIsLeftOf } from '@game/duel/picking'
import { LEVELS, type Level } from '@game/duel/players'
import type { Team } from '@game/duel/team'
import { Lightbulb, Swords } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { formatList, t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { useTrainers } from '@renderer/app/stores/trainers'
import ReplaceDuelQuestion from '@renderer/components/challenge/ReplaceDuelQuestion.vue'
import TeamBuilder from '@renderer/components/duel/TeamBuilder.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { teamsIn, useChallenge } from './challenge'

const router = useRouter()
const messages = useMessages()
const { opened, pool } = useChallenge()
const namesOf = (team: readonly Card[]): string[] => team.map(({ name }) => name)

const given = opened ? teamsIn(opened) : []
const opponents = given.at(-1) ?? []
/** A duel's code offers the team that the friend played. */
const team = shallowRef<Team>(whatIsLeftOf(namesOf(given.at(-2) ?? []), pool))
const computer = ref<Level>((opened?.kind === 'duel' && opened.duel.computer) || 'careful')
const mustAsk = ref(false)

function suggest(): void {
  team.value = suggestTeam(pool, opponents)
  const members = formatList(namesOf(team.value))
  messages.announce(t('duelSetup.team.members', { side: t('duelSetup.team.yours'), members }))
}

function nextLevel(): void {
  computer.value = LEVELS[LEVELS.indexOf(computer.value) + 1] ?? LEVELS[0]
}

const start = oneAtATime(async (replace: boolean) => {
  if (!opened) return
  const reply = await bridge.startCodeDuel({
    text: opened.code,
    source: opened.roster.source,
    members: namesOf(team.value),
    computer: computer.value,
    replace,
  })
  mustAsk.value = !reply.ok && reply.error.code === 'duel-unfinished'
  if (mustAsk.value || !messages.accept(reply)) return
  // Duel is played with no trainer.
  if (useGame().trainer) await useTrainers().close()
  await router.push('/duel/stage')
})
</script>

<!-- Picks a team to fight the one in a code. -->
<template>
  <GameScreen scene="ring" music="village" :title="t('duelSetup.pickTeam')" back="/challenge">
    <TeamBuilder
      :pool="pool"
      :teams="[team, opponents]"
      :names="[t('duelSetup.team.yours'), t('codes.theirTeam')]"
      @change="(_, changed) => (team = changed)"
    >
      <template #tools="{ seat }">
        <GameButton
          v-if="seat === 0"
          size="small"
          tone="leaf"
          command="choice1"
          :icon="Lightbulb"
          data-autofocus
          @click="suggest"
        >
          {{ t('duelSetup.suggest') }}
        </GameButton>
        <GameButton
          v-else
          size="small"
          tone="lilac"
          command="choice2"
          data-repeatable
          @click="nextLevel"
        >
          {{ t('codes.level', { name: t(`duelSetup.levels.${computer}`) }) }}
        </GameButton>
      </template>
      <GameButton size="large" command="choice3" tone="sun" :icon="Swords" @click="start(false)">
        {{ t('duelSetup.start') }}
      </GameButton>
    </TeamBuilder>
    <ReplaceDuelQuestion v-if="mustAsk" @confirm="start(true)" @close="mustAsk = false" />
  </GameScreen>
</template>
