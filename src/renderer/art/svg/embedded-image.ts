const PREFIX = 'data:image/webp;base64,'

/** The `href` of an `<image>`. It is the only kind that art may use, so art never asks for a file. */
export const embedded = (webp: Uint8Array): string =>
  PREFIX + btoa(Array.from(webp, (byte) => String.fromCharCode(byte)).join(''))

export async function decodeImage(href: string): Promise<ImageBitmap> {
  if (!href.startsWith(PREFIX)) throw new Error("Art can't use an image that is not embedded.")
  const text = atob(href.slice(PREFIX.length))
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))
  return createImageBitmap(new Blob([bytes]))
}
