import type { Overlay, Startup } from '@shared/contracts/desktop'
import type { FileNews, WindowState } from '@shared/views'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { sound } from '@renderer/audio/sound'
import { bridge } from '../bridge'
import { t } from '@shared/translator'
import { useMessages } from './messages'

/** The window, and the work that main does on the desktop. */
export const useDesktop = defineStore('desktop', () => {
  const messages = useMessages()
  const version = ref('')
  const overlay = ref<Overlay>()
  const settingsNews = ref<FileNews>()
  const windowState = shallowRef<WindowState>()
  const active = computed(() => windowState.value?.active ?? false)
  const fullScreen = computed({
    get: () => windowState.value?.fullScreen ?? false,
    set: (wanted) => void bridge.setFullScreen(wanted),
  })

  function begin(startup: Startup): void {
    version.value = startup.version
    settingsNews.value = startup.settingsNews
    // Every change sends a notice, so the last one heard is at least as new as the reply.
    windowState.value ??= startup.window
  }

  async function copy(text: string): Promise<void> {
    if (!messages.accept(await bridge.copyText(text))) return
    sound.play('copy')
    messages.toast(t('common.copied'), 'news', 'copy')
  }

  const openSaveFolder = async () => void messages.accept(await bridge.openSaveFolder())
  const quit = (): void => void bridge.quit()

  bridge.onNotice((notice) => {
    if (notice.type === 'window') windowState.value = notice.window
    if (notice.type === 'show') overlay.value = notice.overlay
  })
  watchEffect(() => sound.setAudible(active.value))

  return { version, overlay, settingsNews, active, fullScreen, begin, copy, openSaveFolder, quit }
})
