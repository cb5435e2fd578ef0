import { useFileDialog } from '@vueuse/core'

/** Gives a function that opens the system's dialog. The page gets the files, and never their paths. */
export function usePhotoChooser(multiple: boolean, take: (photos: File[]) => void): () => void {
  // Every kind of image is on offer, so that a HEIC photo gets its advice and does not just hide.
  const { open, onChange } = useFileDialog({ accept: 'image/*,.heic,.heif', multiple, reset: true })
  onChange((files) => files?.length && take([...files]))
  return () => open()
}
