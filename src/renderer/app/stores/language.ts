import type { Startup } from '@shared/contracts/desktop'
import { SYSTEM, type LanguageName, type Spoken } from '@shared/locales/language'
import { currentLanguage, speak, speakEnglish } from '@shared/translator'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { loadFaces } from '@renderer/ui/faces'
import { bridge } from '../bridge'
import { useMessages } from './messages'
import { useSettings } from './settings'

export const useLanguage = defineStore('language', () => {
  const messages = useMessages()
  /** Not always the setting: `--language` makes a choice for one launch. */
  const choice = ref(SYSTEM)
  const all = shallowRef<readonly LanguageName[]>([])
  const name = computed(() => all.value.find(({ code }) => code === currentLanguage().code)?.name)
  let latest: Spoken

  async function adopt(spoken: Spoken): Promise<void> {
    const { translation } = (latest = spoken)
    if (translation) await loadFaces(translation.code)
    if (spoken !== latest) return
    if (translation) speak(translation)
    else speakEnglish()
    choice.value = spoken.choice
    document.documentElement.lang = currentLanguage().code
  }

  function begin(startup: Startup): Promise<void> {
    all.value = startup.languages
    return adopt(startup.language)
  }

  /** A choice that can't be saved still holds until the game closes. */
  async function choose(wanted: string): Promise<void> {
    choice.value = wanted
    const reply = await bridge.chooseLanguage(wanted)
    if (!messages.accept(reply)) return void (choice.value = latest.choice)
    await adopt(reply.value)
    await useSettings().change({ language: latest.choice })
  }

  return { choice, all, name, begin, choose }
})
