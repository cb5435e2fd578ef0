import type { ClassicEvent } from '@game/classic/events'
import type { ClassicAction } from '@game/classic/schema'
import { bridge } from '@renderer/app/bridge'
import { useGame, type ActOptions } from '@renderer/app/stores/game'
import { useOpenGame } from '@renderer/app/stores/open-game'

export const useClassic = () => useOpenGame('classic')

export const playClassic = (action: ClassicAction, options?: ActOptions<ClassicEvent>) =>
  useGame().act((revision) => bridge.playClassic({ revision, action }), options)
