import { adventureRoutes } from '@renderer/screens/adventure/routes'
import { arcadeRoutes } from '@renderer/screens/arcade/routes'
import { classicRoutes } from '@renderer/screens/classic/routes'
import { duelRoutes } from '@renderer/screens/duel/routes'
import { gauntletRoutes } from '@renderer/screens/gauntlet/routes'
import { rosterRoutes } from '@renderer/screens/rosters/routes'
import TitleScreen from '@renderer/screens/title/TitleScreen.vue'
import { route } from './route'

/** The title screen is in the first script. Each other screen loads when it is first shown. */
export const SCREENS = [
  route('/', ['no-trainer'], 'title', TitleScreen),
  ...rosterRoutes,
  ...duelRoutes,
  ...gauntletRoutes,
  ...classicRoutes,
  ...adventureRoutes,
  ...arcadeRoutes,
]
