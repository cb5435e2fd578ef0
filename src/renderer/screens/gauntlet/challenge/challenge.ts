import type { Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import type { OpenedCode } from '@shared/contracts/challenges'
import type { Refusal } from '@shared/contract'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { router } from '@renderer/app/router'
import { useMessages } from '@renderer/app/stores/messages'

/** The teams that a code holds. Of a duel's two, the sender's comes first. */
export function teamsIn(opened: OpenedCode): Team[] {
  if (opened.kind === 'duel')
    return opened.duel.start.sides.map(({ team }) => team.map(({ card }) => card))
  if (opened.kind === 'seed') return []
  return [opened.kind === 'team' ? opened.team : opened.run.team]
}

/** The code that the player has entered, and what main found in it. */
export const useChallenge = defineStore('challenge', () => {
  const text = ref('')
  const opened = shallowRef<OpenedCode>()
  /** The monsters with which its team can be answered. */
  const pool = shallowRef<readonly Card[]>([])

  async function read(): Promise<Refusal | undefined> {
    const reply = await bridge.openCode(text.value)
    opened.value = reply.ok ? reply.value : undefined
    return reply.ok ? undefined : reply.error
  }

  async function answer(): Promise<void> {
    const reply = opened.value && (await bridge.openPool(opened.value.roster.source))
    if (!reply || !useMessages().accept(reply)) return
    pool.value = reply.value.cards
    await router.push('/challenge/team')
  }

  function forget(): void {
    text.value = ''
    opened.value = undefined
  }

  return { text, opened, pool, read, answer, forget }
})
