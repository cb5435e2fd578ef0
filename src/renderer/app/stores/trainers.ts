import type { Look } from '@game/trainer/look'
import type { Refusal, Reply, RequestOf } from '@shared/contract'
import type {
  BackupSummary,
  DeletedTrainer,
  OtherSave,
  Session,
  TrainerList,
  TrainerSummary,
} from '@shared/views'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { bridge } from '../bridge'
import { namesakesOf } from '@shared/same-name'
import { formatTime, t } from '@shared/translator'
import { describeTrainer } from '../descriptions'
import { tellApart } from '../namesakes'
import { oneAtATime } from '../one-at-a-time'
import { useGame } from './game'
import { useMessages } from './messages'

/** The saved trainers. The actions that take a name return their refusal, for the field to show. */
export const useTrainers = defineStore('trainers', () => {
  const messages = useMessages()
  const list = shallowRef<TrainerList>({
    trainers: [],
    unreadable: [],
    recoveries: [],
    otherSaves: [],
  })

  /** Where a trainer is being chosen to go, in place of their home. It lasts until they are closed. */
  const errand = ref<string>()

  const distinct = computed(() => tellApart(list.value.trainers, describeTrainer))

  /** `ownId` is of the trainer that is being renamed. */
  function nameWarning(name: string, ownId?: string): string | undefined {
    const isTaken = namesakesOf(name, list.value.trainers).some(({ id }) => id !== ownId)
    return isTaken ? t('title.nameTaken') : undefined
  }

  /** Two quick presses must not make two trainers. */
  const enter = oneAtATime(
    async (ask: () => Promise<Reply<Session>>): Promise<Refusal | undefined> => {
      if (useGame().trainer) return undefined
      const reply = await ask()
      if (!reply.ok) return reply.error
      useGame().begin(reply.value)
      const cause = reply.value.saveProblem
      if (cause) messages.toast(t('saves.readOnly', { cause }), 'problem')
      return undefined
    },
  )

  const create = (request: RequestOf<'createTrainer'>) => enter(() => bridge.createTrainer(request))

  async function open({ id }: TrainerSummary): Promise<void> {
    const refusal = await enter(() => bridge.openTrainer({ id }))
    if (refusal) messages.refuse(refusal)
  }

  async function close(): Promise<void> {
    const reply = await bridge.closeTrainer()
    if (!messages.accept(reply)) return
    list.value = reply.value
    errand.value = undefined
    useGame().begin(null)
  }

  async function rename({ id }: TrainerSummary, name: string): Promise<Refusal | undefined> {
    const reply = await bridge.renameTrainer({ id, name })
    if (!reply.ok) return reply.error
    list.value = reply.value
    return undefined
  }

  /** Without an id, of the trainer in play. Says whether the look was saved. */
  async function changeLook(look: Look, id?: string): Promise<boolean> {
    const reply = await bridge.changeLook({ id, look })
    if (!messages.accept(reply)) return false
    list.value = reply.value
    if (useGame().trainer) await useGame().refresh()
    return true
  }

  function show(changed: TrainerList, news?: string): void {
    list.value = changed
    if (news) messages.toast(news, 'news', 'trainers')
  }

  async function change(asked: Promise<Reply<TrainerList>>, news?: string): Promise<void> {
    const reply = await asked
    if (messages.accept(reply)) show(reply.value, news)
  }

  const refresh = () => change(bridge.listTrainers())
  const dismissNotices = () => change(bridge.dismissNotices())

  const chooseSave = ({ id, key, current }: OtherSave, keep: RequestOf<'chooseSave'>['keep']) =>
    change(
      bridge.chooseSave({ id, key, keep }),
      t(`saves.otherSave.kept.${keep}`, { name: current.name }),
    )

  const remove = ({ id, name }: TrainerSummary) =>
    change(bridge.deleteTrainer({ id }), t('title.deleted', { name }))

  const bringBack = ({ id, name }: DeletedTrainer) =>
    change(bridge.bringBackTrainer({ id }), t('saves.broughtBack', { name }))

  const restore = ({ id, name }: TrainerSummary, { sequence, playedAt }: BackupSummary) =>
    change(
      bridge.restoreBackup({ id, sequence }),
      t('saves.restored', { name, time: formatTime(playedAt) }),
    )

  async function backupsOf({ id }: TrainerSummary): Promise<readonly BackupSummary[] | undefined> {
    const reply = await bridge.listBackups({ id })
    return messages.accept(reply) ? reply.value : undefined
  }

  async function exportToFile({ id, name }: TrainerSummary): Promise<void> {
    const reply = await bridge.exportTrainer({ id })
    if (!messages.accept(reply)) return
    const file = reply.value
    messages.toast(file ? t('saves.exported', { name, file }) : t('files.nothingExported'))
  }

  return {
    list,
    errand,
    distinct,
    nameWarning,
    show,
    refresh,
    dismissNotices,
    chooseSave,
    create,
    open,
    close,
    rename,
    changeLook,
    remove,
    bringBack,
    backupsOf,
    restore,
    exportToFile,
  }
})
