<script setup lang="ts">
import { ClipboardPaste, Search } from '@lucide/vue'
import { nextTick, watch } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useGame } from '@renderer/app/stores/game'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameScreen from '@renderer/components/GameScreen.vue'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useFieldProblem } from '@renderer/ui/use-field-problem'
import StopPicture from '../kit/StopPicture.vue'
import WaysideLayout from '../kit/WaysideLayout.vue'
import { useChallenge } from './challenge'
import CodeContents from './CodeContents.vue'

/** The screens from which the player comes back to the same code. */
const DETOURS = ['/challenge/team', '/gauntlet/record', '/gauntlet/replay']

const game = useGame()
const trainers = useTrainers()
const challenge = useChallenge()
const { problem, show } = useFieldProblem(() => challenge.text)

const read = oneAtATime(async () => {
  const refusal = await challenge.read()
  if (refusal) await show(refusal)
})

async function paste(): Promise<void> {
  const reply = await bridge.pasteCode()
  if (!reply.ok) return show(reply.error)
  challenge.text = reply.value
  await read()
}

// A trainer may have been made for this code since it was read.
if (challenge.opened) void read()
watch(
  () => challenge.opened?.code,
  () => nextTick(focusFirst),
)
onBeforeRouteLeave(({ path }) => {
  const goesForTrainer = path === '/' && trainers.errand === '/challenge'
  if (!DETOURS.includes(path) && !goesForTrainer) challenge.forget()
})
</script>

<!-- The one place for any code. It says what a code holds, and starts nothing until it is asked. -->
<template>
  <GameScreen
    scene="trail"
    music="trail"
    :title="t('codes.enter')"
    :back="game.trainer ? '/gauntlet' : '/duel'"
  >
    <WaysideLayout>
      <CodeContents
        v-if="challenge.opened"
        :opened="challenge.opened"
        @another="challenge.forget"
      />
      <form v-else class="stack" novalidate @submit.prevent="read">
        <p class="intro">{{ t('codes.intro') }}</p>
        <TextField
          v-model="challenge.text"
          :label="t('codes.field')"
          :problem="problem"
          spellcheck="false"
          autofocus
        />
        <div class="row end">
          <GameButton tone="sky" :icon="ClipboardPaste" @click="paste">{{
            t('codes.paste')
          }}</GameButton>
          <GameButton tone="sun" type="submit" :icon="Search">{{ t('codes.read') }}</GameButton>
        </div>
      </form>
      <template #side
        ><StopPicture piece="magpie" who="postie" :glad="Boolean(challenge.opened)"
      /></template>
    </WaysideLayout>
  </GameScreen>
</template>

<style scoped>
.intro {
  font: 500 1.1rem/1.25 var(--font-display);
}
</style>
