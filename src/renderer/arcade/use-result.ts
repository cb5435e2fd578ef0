import type { Log } from '@game/arcade/schema'
import type { Refusal } from '@shared/contract'
import type { RunResult } from '@shared/contracts/arcade'
import { ref, shallowRef } from 'vue'
import { bridge } from '../bridge'
import { useGame } from '../stores/game'

/** Hands a run to main. After a refusal, `send` can be called again. */
export function useResult(seed: number, log: () => Log) {
  const game = useGame()
  const result = shallowRef<RunResult>()
  const refusal = shallowRef<Refusal>()
  const isSending = ref(false)

  async function send(): Promise<void> {
    if (isSending.value) return
    isSending.value = true
    const reply = await bridge.finishRun({ seed, log: log() })
    isSending.value = false
    refusal.value = reply.ok ? undefined : reply.error
    if (!reply.ok) return
    game.trainer = reply.value.trainer
    result.value = reply.value.result
  }

  return { result, refusal, send }
}
