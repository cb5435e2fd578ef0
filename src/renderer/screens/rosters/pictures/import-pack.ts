import { bridge } from '@renderer/app/bridge'
import { useMessages } from '@renderer/app/stores/messages'
import { useRosters } from '@renderer/app/stores/rosters'
import { lookForPicturesAgain } from '@renderer/art/pictures/look-again'
import type { Refusal } from '@shared/contract'
import { t } from '@shared/translator'

/** A roster's own file needs no preview, and goes straight to the shelf. */
export async function importPack(bytes: Uint8Array): Promise<Refusal | undefined> {
  const reply = await bridge.importRosterPack({ bytes })
  if (!reply.ok) return reply.error
  const { id, name, lostPictures: count } = reply.value
  const [rosters, messages] = [useRosters(), useMessages()]
  lookForPicturesAgain()
  rosters.chosenId = id
  await rosters.refresh()
  messages.toast(t('pictures.pack.imported', { name }), 'reward')
  if (count > 0) messages.toast(t('pictures.pack.arrivedWithout', { count }))
  return undefined
}
