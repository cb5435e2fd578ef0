import type { Reply, RequestOf } from '@shared/contract'
import type { RosterList, RosterSummary } from '@shared/contracts/rosters'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { bridge } from '../bridge'
import { t } from '@shared/translator'
import { useMessages } from './messages'

export const countText = (count: number): string => t('rosters.count', { count })

/** The saved rosters, and the one that the next trainer starts on. */
export const useRosters = defineStore('rosters', () => {
  const messages = useMessages()
  const list = shallowRef<RosterList>({ rosters: [], notices: [] })
  const chosenId = ref<string>()
  /** The player has pressed Play on a roster, so the title opens on a new trainer. */
  const wantsTrainer = ref(false)
  const chosen = computed(
    () => list.value.rosters.find(({ id }) => id === chosenId.value) ?? list.value.rosters[0],
  )

  async function refresh(): Promise<void> {
    const reply = await bridge.listRosters()
    if (messages.accept(reply)) list.value = reply.value
  }

  async function dismissNotices(): Promise<void> {
    const reply = await bridge.dismissRosterNotices()
    if (messages.accept(reply)) list.value = reply.value
  }

  async function save(request: RequestOf<'saveRoster'>): Promise<Reply<string>> {
    const reply = await bridge.saveRoster(request)
    if (!reply.ok) return reply
    chosenId.value = reply.value
    await refresh()
    messages.toast(t('rosters.shelf.saved'), 'reward')
    return reply
  }

  async function remove({ id, name }: RosterSummary): Promise<void> {
    if (!id || !messages.accept(await bridge.deleteRoster({ id }))) return
    await refresh()
    messages.toast(t('rosters.shelf.deleted', { name }))
  }

  async function exportFile({ id }: RosterSummary): Promise<void> {
    const reply = await bridge.exportRoster({ id })
    if (messages.accept(reply) && reply.value) {
      messages.toast(t('rosters.shelf.exported', { file: reply.value }))
    }
  }

  return { list, chosenId, chosen, wantsTrainer, refresh, dismissNotices, save, remove, exportFile }
})
