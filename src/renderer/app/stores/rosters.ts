import type { Reply, RequestOf } from '@shared/contract'
import type {
  DeletedRoster,
  ExportFormat,
  RosterList,
  RosterSummary,
} from '@shared/contracts/rosters'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { bridge } from '../bridge'
import { describeRoster } from '../descriptions'
import { tellApart } from '../namesakes'
import { namesakesOf } from '@shared/same-name'
import { currentLanguage, t } from '@shared/translator'
import { useMessages } from './messages'

export const countText = (count: number): string => t('rosters.count', { count })

/** The saved rosters, and the one that the next trainer starts on. */
export const useRosters = defineStore('rosters', () => {
  const messages = useMessages()
  const list = shallowRef<RosterList>({ rosters: [], notices: [] })
  const chosenId = ref<string>()
  /** The player has pressed Play on a roster, so the title opens on a new trainer. */
  const wantsTrainer = ref(false)
  const distinct = computed(() => tellApart(list.value.rosters, describeRoster))
  const chosen = computed(
    () => distinct.value.find(({ id }) => id === chosenId.value) ?? distinct.value[0],
  )

  /** `ownId` is of the roster that is being renamed. */
  function nameWarning(name: string, ownId?: string): string | undefined {
    const isTaken = namesakesOf(name, list.value.rosters).some(({ id }) => !id || id !== ownId)
    return isTaken ? t('rosters.nameTaken') : undefined
  }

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
    messages.toast(t('rosters.shelf.deleted', { name }), 'news', 'rosters')
  }

  async function bringBack({ id, name }: DeletedRoster): Promise<void> {
    if (!messages.accept(await bridge.bringBackRoster({ id }))) return
    await refresh()
    messages.toast(t('saves.broughtBack', { name }), 'news', 'rosters')
  }

  async function exportFile({ id }: RosterSummary, format: ExportFormat): Promise<void> {
    tellOfExport(await bridge.exportRoster({ id, format }))
  }

  const exportTemplate = async (): Promise<void> =>
    tellOfExport(await bridge.exportRosterTemplate())

  function tellOfExport(reply: Reply<string | null>): void {
    if (!messages.accept(reply)) return
    const file = reply.value
    messages.toast(file ? t('rosters.shelf.exported', { file }) : t('files.nothingExported'))
  }

  /** As one file with its looks and pictures, for another player. */
  async function exportPack({ id }: RosterSummary): Promise<void> {
    const reply = await bridge.exportRosterPack({ id })
    if (!messages.accept(reply)) return
    if (!reply.value) return messages.toast(t('files.nothingExported'))
    const { file, lostPictures: count } = reply.value
    messages.toast(t('rosters.shelf.exported', { file }))
    if (count > 0) messages.toast(t('pictures.pack.leftWithout', { count }))
  }

  // Main names the built-in roster.
  watch(currentLanguage, () => list.value.rosters.length > 0 && refresh())

  return {
    list,
    distinct,
    nameWarning,
    chosenId,
    chosen,
    wantsTrainer,
    refresh,
    dismissNotices,
    save,
    remove,
    bringBack,
    exportFile,
    exportPack,
    exportTemplate,
  }
})
