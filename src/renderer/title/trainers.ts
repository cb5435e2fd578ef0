import type { Refusal, Reply, RequestOf } from '@shared/contract'
import type { Session, TrainerList, TrainerSummary } from '@shared/views'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { bridge } from '../bridge'
import { t } from '../i18n'
import { useGame } from '../stores/game'
import { useMessages } from '../stores/messages'

/** The saved trainers. The actions that take a name return their refusal, for the field to show. */
export const useTrainers = defineStore('trainers', () => {
  const messages = useMessages()
  const list = shallowRef<TrainerList>({ trainers: [], unreadable: [] })
  let entering = false

  /** Two quick presses must not make two trainers. */
  async function enter(ask: () => Promise<Reply<Session>>): Promise<Refusal | undefined> {
    if (entering || useGame().trainer) return undefined
    entering = true
    const reply = await ask()
    entering = false
    if (!reply.ok) return reply.error
    useGame().begin(reply.value)
    return undefined
  }

  const create = (request: RequestOf<'createTrainer'>) => enter(() => bridge.createTrainer(request))

  async function open({ id }: TrainerSummary): Promise<void> {
    const refusal = await enter(() => bridge.openTrainer({ id }))
    if (refusal) messages.refuse(refusal)
  }

  async function close(): Promise<void> {
    const reply = await bridge.closeTrainer()
    if (!messages.accept(reply)) return
    list.value = reply.value
    useGame().begin(null)
  }

  async function rename({ id }: TrainerSummary, name: string): Promise<Refusal | undefined> {
    const reply = await bridge.renameTrainer({ id, name })
    if (!reply.ok) return reply.error
    list.value = reply.value
    return undefined
  }

  async function remove({ id, name }: TrainerSummary): Promise<void> {
    const reply = await bridge.deleteTrainer({ id })
    if (!messages.accept(reply)) return
    list.value = reply.value
    messages.toast(t('title.deleted', { name }))
  }

  return { list, create, open, close, rename, remove }
})
