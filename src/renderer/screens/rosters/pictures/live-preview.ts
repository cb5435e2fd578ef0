import type { Reply } from '@shared/contract'
import { ref, shallowRef, watch, type Ref } from 'vue'
import type { Developed, Treatment } from './treatment'
import { useDarkroom } from './use-darkroom'

/** Follows a photo and its treatment. Changes made while one is worked on are taken as one. */
export function useLivePreview(photo: Ref<Blob | undefined>, treatment: Ref<Treatment>) {
  const darkroom = useDarkroom()
  const outcome = shallowRef<Reply<Developed>>()
  const isBusy = ref(false)
  let settled = Promise.resolve()

  async function catchUp(): Promise<void> {
    isBusy.value = true
    let used: [Blob?, Treatment?] = []
    while (photo.value && (used[0] !== photo.value || used[1] !== treatment.value)) {
      used = [photo.value, treatment.value]
      const developed = await darkroom.develop(photo.value, treatment.value)
      if (!developed) return
      if (used[0] === photo.value) outcome.value = developed
    }
    isBusy.value = false
  }

  watch(photo, () => (outcome.value = undefined))
  watch([photo, treatment], () => isBusy.value || (settled = catchUp()), { immediate: true })

  /** The outcome of the latest change, once there is one. */
  const latest = (): Promise<Reply<Developed> | undefined> => settled.then(() => outcome.value)

  return { outcome, latest }
}
