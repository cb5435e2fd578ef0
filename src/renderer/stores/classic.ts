import type { ClassicEvent } from '@game/classic/events'
import type { ClassicAction } from '@game/classic/schema'
import { bridge } from '../bridge'
import { useGame, type ActOptions } from './game'
import { useOpenGame } from './open-game'

export const useClassic = () => useOpenGame('classic')

export const playClassic = (action: ClassicAction, options?: ActOptions<ClassicEvent>) =>
  useGame().act((revision) => bridge.playClassic({ revision, action }), options)
