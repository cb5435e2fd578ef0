import { createPinia } from 'pinia'
import { createApp, shallowRef } from 'vue'
import '@renderer/ui/styles/tokens.css'
import '@renderer/ui/styles/base.css'
import '@renderer/ui/styles/classes.css'
import '@renderer/ui/styles/motion.css'
import { loadLatinFaces } from '@renderer/ui/faces'
import App from './App.vue'
import { bridge } from './bridge'
import { watchForTrouble } from './errors/trouble'
import { keepLanguageIn, refusalText } from '@shared/translator'
import { followGame, router } from './router'
import { SCREENS } from './screens'
import { useDesktop } from './stores/desktop'
import { useGame } from './stores/game'
import { useLanguage } from './stores/language'
import { useSettings } from './stores/settings'
import { useTrainers } from './stores/trainers'

// Before any store is made, so that whatever uses a message follows the language by itself.
keepLanguageIn(shallowRef)

const pinia = createPinia()
const app = createApp(App).use(pinia)
const report = watchForTrouble(app, pinia)
router.onError(report)
for (const screen of SCREENS) router.addRoute(screen)

// Not a top-level await: the screens that load lazily import this module's chunk, and would wait for ever.
async function open(): Promise<void> {
  // First, so that it hears of the window gaining focus meanwhile.
  const desktop = useDesktop()
  const [startup] = await Promise.all([bridge.startUp(), loadLatinFaces()])
  if (!startup.ok) return report(refusalText(startup.error))
  await useLanguage().begin(startup.value)
  desktop.begin(startup.value)
  useSettings().begin(startup.value.settings)
  useTrainers().list = startup.value.trainers
  useGame().begin(startup.value.session)
  app.use(router)
  await router.isReady()
  followGame()
  app.mount('#app')
}

void open()
