<script setup lang="ts">
import { seatToPick } from '@game/duel/picking'
import type { Pair, Seat } from '@game/duel/position'
import { teamSize } from '@game/duel/team'
import { Bookmark, Dices, Lightbulb, Share2, Swords } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { formatList, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import ArtImage from '@renderer/art/ArtImage.vue'
import ShareDialog from '@renderer/components/challenge/ShareDialog.vue'
import TeamBuilder from '@renderer/components/duel/TeamBuilder.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import ReplaceQuestion from '../ReplaceQuestion.vue'
import { rivalArt } from '../rivals'
import { useSetup } from '../setup'
import { useSharing } from '../use-sharing'
import NamedTeamsDialog from './NamedTeamsDialog.vue'

const setup = useSetup()
const messages = useMessages()
const { shared, shareTeam } = useSharing()
const startButton = useTemplateRef('startButton')
const namingFor = ref<Seat>()

const names = computed((): Pair<string> => {
  if (!setup.computer) return [t('duelSetup.players.0'), t('duelSetup.players.1')]
  return [t('duelSetup.team.yours'), t(`duelSetup.levels.${setup.computer}`)]
})
const isReady = computed(() => seatToPick(setup.teams, teamSize(setup.pool)) === undefined)

async function offerStart(): Promise<void> {
  await nextTick()
  if (!isReady.value) return
  // No further than it takes, so that the team stays in view above it.
  startButton.value?.$el.focus({ preventScroll: true })
  startButton.value?.$el.scrollIntoView({ block: 'nearest' })
}

function announceTeam(seat: Seat): void {
  const members = formatList(setup.teams[seat].map(({ name }) => name))
  messages.announce(t('duelSetup.team.members', { side: names.value[seat], members }))
}

function suggest(seat: Seat): void {
  setup.suggest(seat)
  announceTeam(seat)
  void offerStart()
}

function newOpponent(): void {
  setup.newOpponent()
  announceTeam(1)
}

function start(): void {
  if (isReady.value) void setup.start()
  else messages.refuse({ code: 'team-too-small', size: teamSize(setup.pool) })
}
</script>

<template>
  <GameScreen
    scene="ring"
    music="village"
    :title="t(setup.computer ? 'duelSetup.pickTeam' : 'duelSetup.draftTeams')"
    back="/duel"
  >
    <TeamBuilder
      :pool="setup.pool"
      :teams="setup.teams"
      :names="names"
      :drafting="!setup.computer"
      @change="setup.setTeam"
      @filled="offerStart"
    >
      <template #tools="{ seat }">
        <GameButton
          v-if="seat === 1 && setup.computer"
          size="small"
          tone="lilac"
          command="choice2"
          :icon="Dices"
          @click="newOpponent"
        >
          {{ t('duelSetup.newOpponent') }}
        </GameButton>
        <template v-else>
          <GameButton
            size="small"
            tone="leaf"
            :command="seat === 0 ? 'choice1' : 'choice2'"
            :icon="Lightbulb"
            :data-autofocus="(seat === 0 && !isReady) || undefined"
            @click="suggest(seat)"
          >
            {{ t('duelSetup.suggest') }}
          </GameButton>
          <GameButton
            size="small"
            tone="peach"
            :icon="Bookmark"
            :label="t('duelSetup.named.title')"
            @click="namingFor = seat"
          />
          <GameButton
            size="small"
            tone="sky"
            :icon="Share2"
            :label="t('codes.share.team')"
            @click="shareTeam(setup.source, setup.teams[seat])"
          />
        </template>
      </template>
      <ArtImage class="rival" :art="rivalArt(setup.computer)" />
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
    <NamedTeamsDialog
      v-if="namingFor !== undefined"
      :seat="namingFor"
      @loaded="announceTeam"
      @close="namingFor = undefined"
    />
    <ShareDialog v-if="shared" :shared="shared" @close="shared = undefined" />
    <ReplaceQuestion />
  </GameScreen>
</template>

<style scoped>
.rival {
  order: -1;
  width: 7.5rem;
  margin: -1rem auto -1.3rem;
}

@container style(--large-text: true) {
  .rival {
    display: none;
  }
}
</style>
