import { useMutationObserver } from '@vueuse/core'
import { watch } from 'vue'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useMessages } from '@renderer/app/stores/messages'
import { useSettings } from '@renderer/app/stores/settings'
import { useGlobalCommands } from './commands'
import { rescueFocus } from './focus'
import { useGamepad } from './gamepad'
import { interrupt } from './interruption'
import { readKeyboardLayout } from './key-labels'
import { useKeyboard } from './keyboard'
import { usePointer } from './pointer'

/** Connects the mouse, the keyboard and gamepads to the app. Called once. */
export function useInput(): void {
  const desktop = useDesktop()
  const settings = useSettings()

  usePointer()
  useKeyboard(() => settings.chosen.keys)
  useGamepad(() => desktop.active)
  useMutationObserver(document.body, rescueFocus, { childList: true, subtree: true })

  useGlobalCommands({
    dismiss: useMessages().dismissShown,
    mute() {
      const muted = !settings.chosen.muted
      useMessages().toast(t(muted ? 'settings.nowMuted' : 'settings.nowAudible'), 'news', 'mute')
      void settings.change({ muted })
    },
  })

  void readKeyboardLayout()
  watch(
    () => desktop.active,
    (active) => (active ? void readKeyboardLayout() : interrupt()),
  )
  bridge.onNotice(({ type }) => type === 'keys-taken' && interrupt())
}
