import { ok, refuse } from '@game/lib/result'
import type { pictureContract } from '@shared/contracts/pictures'
import { ROSTER_PACK_EXTENSION } from '@shared/pictures/packs'
import { isStoredPicture } from '@shared/pictures/stored-picture'
import { FileDialogs } from '../desktop/file-dialogs'
import { pictureId } from '../formats/picture-id'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { RosterSharing } from './roster-sharing'

export function pictureHandlers({
  pictures,
  rosters,
  window,
}: Parts): HandlersOf<typeof pictureContract> {
  const dialogs = new FileDialogs(window, {
    name: 'pictures.pack.files',
    extensions: [ROSTER_PACK_EXTENSION],
    exportTitle: 'rosters.dialogs.export',
  })
  const sharing = new RosterSharing(rosters, pictures, (name) => dialogs.chooseExport(name))
  return {
    keepPicture: ({ bytes }) => {
      if (!isStoredPicture(bytes)) return refuse({ code: 'bad-request' })
      pictures.keep([bytes])
      return ok(pictureId(bytes))
    },
    readPicture: ({ picture }) => ok(pictures.read(picture) ?? null),
    findLostPictures: (ids) => ok(ids.filter((id) => !pictures.read(id))),
    exportRosterPack: (request) => sharing.exportPack(request),
    importRosterPack: (request) => sharing.importPack(request),
  }
}
