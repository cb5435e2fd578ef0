<script setup lang="ts">
import { readCode } from '@game/codes/codes'
import type { OpenedCode } from '@shared/contracts/challenges'
import { Eye, Footprints, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useRosters } from '@renderer/app/stores/rosters'
import { useTrainers } from '@renderer/app/stores/trainers'
import { paragraph } from '@renderer/components/duel/terms'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import MemberCard from '../kit/MemberCard.vue'
import ReplaceRunQuestion from '../kit/ReplaceRunQuestion.vue'
import { useLookingBack } from '../looking-back'
import RunMarks from '../record/RunMarks.vue'
import { originMarks } from '../words'
import { teamsIn, useChallenge } from './challenge'

const { opened } = defineProps<{ opened: OpenedCode }>()
const emit = defineEmits<{ another: [] }>()

const router = useRouter()
const game = useGame()
const trainers = useTrainers()
const rosters = useRosters()
const gauntlet = useGauntlet()
const challenge = useChallenge()
const lookingBack = useLookingBack()

const suitsTrainer = computed(() => Boolean(game.trainer) && readCode(opened.code, game.roster).ok)

const contents = computed(() => {
  switch (opened.kind) {
    case 'team':
      return { marks: [], text: t('codes.teamText') }
    case 'seed':
      return { marks: originMarks(opened), text: t('codes.seedText') }
    case 'duel': {
      const { outcome, rounds, score } = opened
      const result = outcome === 'draw' ? 'drawn' : outcome === 0 ? 'won' : 'lost'
      return {
        marks: [t('gauntlet.record.checked')],
        text: paragraph(
          t(`codes.outcomes.${result}`),
          t('duel.result.rounds', { count: rounds }),
          t('codes.margin', { score }),
        ),
      }
    }
    default: {
      const { tier, score, ending } = opened.run
      return {
        marks: [
          t(`gauntlet.record.endings.${ending ?? 'given-up'}`),
          t('gauntlet.record.points', { count: score.total }),
          ...originMarks({ tier, daily: opened.daily }),
          t('gauntlet.record.checked'),
        ],
        text: t('codes.seedText'),
      }
    }
  }
})

/** A run needs a trainer with the code's roster. Without one in play, the title offers them. */
async function trySeed(): Promise<void> {
  if (suitsTrainer.value) return gauntlet.start({ of: 'code', text: opened.code })
  const { source } = opened.roster
  if (game.trainer) await trainers.close()
  if (source.of === 'roster') rosters.chosenId = source.id
  rosters.wantsTrainer = opened.trainers.length === 0
  trainers.errand = '/challenge'
  await router.push('/')
}
</script>

<template>
  <div class="stack">
    <div class="stack" tabindex="0" role="group" aria-labelledby="holds" data-autofocus>
      <h2 id="holds">{{ t(`codes.holds.${opened.kind}`) }}</h2>
      <RunMarks class="typed" :marks="[...contents.marks, t('codes.roster', opened.roster)]" />
      <ul v-for="(team, seat) in teamsIn(opened)" :key="seat" class="well">
        <li v-for="(card, place) in team" :key="place"><MemberCard :card="card" form="tall" /></li>
      </ul>
      <p>{{ contents.text }}</p>
    </div>
    <p v-if="(opened.kind === 'seed' || opened.kind === 'run') && !suitsTrainer" class="note">
      {{ t('codes.needsTrainer', opened.roster) }}
    </p>
    <div class="row end">
      <GameButton effect="back" @click="emit('another')">{{ t('codes.another') }}</GameButton>
      <GameButton
        v-if="opened.kind === 'duel'"
        tone="sky"
        :icon="Eye"
        @click="lookingBack.watch(opened.duel, t('codes.holds.duel'))"
      >
        {{ t('codes.watch') }}
      </GameButton>
      <GameButton
        v-if="opened.kind === 'run'"
        tone="sky"
        :icon="Eye"
        @click="lookingBack.open(opened)"
      >
        {{ t('codes.seeRun') }}
      </GameButton>
      <GameButton
        v-if="opened.kind === 'team' || opened.kind === 'duel'"
        tone="sun"
        :icon="Swords"
        @click="challenge.answer"
      >
        {{ t(`codes.${opened.kind === 'team' ? 'fight' : 'tryDuel'}`) }}
      </GameButton>
      <GameButton v-else tone="sun" :icon="Footprints" @click="trySeed">
        {{ t(suitsTrainer ? 'gauntlet.record.again' : 'codes.chooseTrainer') }}
      </GameButton>
    </div>
    <ReplaceRunQuestion />
  </div>
</template>

<style scoped>
[role='group'] {
  padding: var(--gap-small);
  border-radius: var(--radius);
}

h2 {
  font-size: var(--text-heading);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: var(--gap-small);
  padding: var(--gap-small);
}
</style>
