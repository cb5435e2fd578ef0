import { ok, refuse } from '@game/lib/result'
import type { cardContract } from '@shared/contracts/cards'
import { t } from '@shared/translator'
import path from 'node:path'
import { FileDialogs } from '../desktop/file-dialogs'
import { safeFileName } from '../desktop/safe-file-name'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { causeOf } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'

export function cardHandlers({ window }: Parts): HandlersOf<typeof cardContract> {
  const dialogs = new FileDialogs(window, {
    name: 'cards.documents',
    extensions: ['pdf'],
    exportTitle: 'cards.title',
  })
  return {
    printCards: async ({ name, paper }) => {
      const file = await dialogs.chooseExport(safeFileName(name, t('cards.cards'), 'pdf'))
      if (!file) return ok(null)
      const pdf = await window.printToPdf(paper)
      try {
        writeVerified(file, pdf)
        return ok(path.basename(file))
      } catch (error) {
        return refuse({ code: 'cards-not-saved', cause: causeOf(error) })
      }
    },
  }
}
