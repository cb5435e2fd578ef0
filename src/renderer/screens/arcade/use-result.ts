import type { Log } from '@game/arcade/schema'
import type { Refusal } from '@shared/contract'
import type { RunResult } from '@shared/contracts/arcade'
import { shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useGame } from '@renderer/app/stores/game'

/** Hands a run to main. After a refusal, `send` can be called again. */
export function useResult(seed: number, log: () => Log) {
  const game = useGame()
  const result = shallowRef<RunResult>()
  const refusal = shallowRef<Refusal>()

  const send = oneAtATime(async () => {
    const reply = await bridge.finishRun({ seed, log: log() })
    refusal.value = reply.ok ? undefined : reply.error
    if (!reply.ok) return
    game.trainer = reply.value.trainer
    result.value = reply.value.result
  })

  return { result, refusal, send }
}
