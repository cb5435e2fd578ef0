import { rosters as words } from '@shared/locales/en/rosters'
import type { GameWindow } from '../desktop/game-window'
import { FileDialogs } from '../desktop/file-dialogs'

export class RosterDialogs extends FileDialogs {
  constructor(window: GameWindow) {
    super(window, {
      import: {
        title: words.dialogs.import,
        filters: [
          { name: words.dialogs.tables, extensions: ['csv', 'tsv', 'txt', 'CSV'] },
          { name: words.dialogs.all, extensions: ['*'] },
        ],
      },
      export: {
        title: words.dialogs.export,
        filters: [{ name: words.dialogs.tables, extensions: ['csv'] }],
      },
    })
  }
}
