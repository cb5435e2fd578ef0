import { ok } from '@game/lib/result'
import type { trainerContract } from '@shared/contracts/trainers'
import { FileDialogs } from '../desktop/file-dialogs'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { TRAINER_FILE_EXTENSION } from '../formats/trainer-file'
import { TransferService } from './transfer-service'

export function trainerHandlers({
  game,
  saves,
  pictures,
  window,
}: Parts): HandlersOf<typeof trainerContract> {
  const dialogs = new FileDialogs(window, {
    name: 'desktop.trainerFiles',
    extensions: [TRAINER_FILE_EXTENSION],
    importTitle: 'saves.importTrainer',
    exportTitle: 'saves.exportTrainer',
  })
  const transfer = new TransferService(game, saves, pictures, {
    toOpen: () => dialogs.chooseImport(),
    toSave: (name) => dialogs.chooseExport(name),
  })
  return {
    listTrainers: () => ok(game.listTrainers()),
    createTrainer: (request) => game.createTrainer(request),
    openTrainer: (request) => game.openTrainer(request),
    closeTrainer: () => game.closeTrainer(),
    renameTrainer: (request) => game.renameTrainer(request),
    changeLook: (request) => game.changeLook(request),
    deleteTrainer: (request) => game.deleteTrainer(request),
    listDeleted: () => ok(game.listDeleted()),
    bringBackTrainer: (request) => game.bringBackTrainer(request),
    listBackups: (request) => game.listBackups(request),
    restoreBackup: (request) => game.restoreBackup(request),
    dismissNotices: () => game.dismissNotices(),
    chooseSave: (request) => game.chooseSave(request),
    exportTrainer: (request) => transfer.exportTrainer(request),
    importTrainer: () => transfer.importTrainer(),
    finishImport: (request) => transfer.finishImport(request),
  }
}
