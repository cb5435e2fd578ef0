import { LONGEST_PASTE } from '@game/codes/envelope'
import { ok, refuse } from '@game/lib/result'
import type { challengeContract } from '@shared/contracts/challenges'
import type { gauntletContract } from '@shared/contracts/gauntlet'
import { clipboard } from 'electron'
import { FileDialogs } from '../desktop/file-dialogs'
import type { HandlersOf } from '../ipc'
import { runSeeds } from '../run-seeds'
import type { Parts } from '../services'
import { ChallengeService } from './challenge-service'
import { GauntletService } from './gauntlet-service'
import { PICTURE_EXTENSION, savePicture } from './pictures'

export function gauntletHandlers({ game, seed }: Parts): HandlersOf<typeof gauntletContract> {
  const gauntlet = new GauntletService(() => game.openSave, runSeeds(seed), Date.now)
  return {
    viewGauntlet: () => gauntlet.view(),
    startGauntlet: (request) => gauntlet.start(request),
    playGauntlet: (request) => gauntlet.play(request),
    giveUpGauntlet: (request) => gauntlet.giveUp(request),
    closeGauntlet: (request) => gauntlet.close(request),
    replayGauntlet: (request) => gauntlet.replay(request),
  }
}

export function challengeHandlers(parts: Parts): HandlersOf<typeof challengeContract> {
  const challenges = new ChallengeService(parts)
  const dialogs = new FileDialogs(parts.window, {
    name: 'files.pictures',
    extensions: [PICTURE_EXTENSION],
    exportTitle: 'files.savePicture',
  })
  return {
    openCode: (text) => challenges.open(text),
    pasteCode: async () => {
      const text = await clipboard.readText()
      return text.length > LONGEST_PASTE ? refuse({ code: 'code-too-long' }) : ok(text)
    },
    makeTeamCode: (request) => challenges.makeTeamCode(request),
    makeDuelCode: () => challenges.makeDuelCode(),
    startCodeDuel: (request) => challenges.startDuel(request),
    savePicture: (request) => savePicture(request, (name) => dialogs.chooseExport(name)),
  }
}
