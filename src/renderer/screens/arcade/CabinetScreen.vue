<script setup lang="ts">
import type { GameId } from '@game/arcade/rules'
import type { BestRun, RunChoice } from '@game/arcade/schema'
import type { Reply } from '@shared/contract'
import { ref, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useMessages } from '@renderer/app/stores/messages'
import { usePainterKeeper } from './painter'
import RunScreen from './RunScreen.vue'
import StartScreen from './StartScreen.vue'
import type { Plan } from './use-run'

const { game } = defineProps<{ game: GameId }>()

const messages = useMessages()
const choice = shallowRef<RunChoice>({ game, difficulty: 'easy', twoPlayers: false, slow: false })
const plan = shallowRef<Plan>()
/** Gives each run a screen of its own. */
const runsShown = ref(0)
// Here, so that each run finds the bitmaps of the one before.
usePainterKeeper()

const show = oneAtATime(
  async <Value,>(ask: () => Promise<Reply<Value>>, planOf: (value: Value) => Plan) => {
    const reply = await ask()
    if (!messages.accept(reply)) return
    plan.value = planOf(reply.value)
    runsShown.value++
  },
)

function play(): Promise<void> {
  const chosen = choice.value
  return show(
    () => bridge.startRun(chosen),
    ({ seed }) => ({ ...chosen, seed }),
  )
}

const watchReplay = ({ replay }: BestRun) =>
  show(
    () => bridge.readReplay({ id: replay }),
    (run) => run,
  )
</script>

<template>
  <RunScreen
    v-if="plan"
    :key="runsShown"
    :plan="plan"
    @again="play"
    @watch="watchReplay"
    @leave="plan = undefined"
  />
  <StartScreen v-else v-model="choice" @play="play" @watch="watchReplay" />
</template>
