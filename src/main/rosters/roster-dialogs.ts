import { t } from '@shared/translator'
import type { GameWindow } from '../desktop/game-window'
import { FileDialogs } from '../desktop/file-dialogs'

export class RosterDialogs extends FileDialogs {
  constructor(window: GameWindow) {
    super(window, {
      import: {
        title: t('rosters.dialogs.import'),
        filters: [
          { name: t('rosters.dialogs.tables'), extensions: ['csv', 'tsv', 'txt', 'CSV'] },
          { name: t('rosters.dialogs.all'), extensions: ['*'] },
        ],
      },
      export: {
        title: t('rosters.dialogs.export'),
        filters: [{ name: t('rosters.dialogs.tables'), extensions: ['csv'] }],
      },
    })
  }
}
