import type { Appearance } from '@game/roster/monster'
import { bridge } from '@renderer/app/bridge'
import { portraitSvg } from '../creatures/portrait'
import { lostPictures } from './lost'
import { pictureSvg } from './picture-svg'

type Likeness = Parameters<typeof portraitSvg>[0] & Appearance

/** As `portraitSvg`, but a monster that has a picture of its own is shown by that. */
export async function figureSvg(
  monster: Likeness,
  look?: Parameters<typeof portraitSvg>[1],
): Promise<string> {
  const webp = monster.picture && (await soundPicture(monster.picture))
  return webp ? pictureSvg(webp, look) : portraitSvg(monster, look)
}

/** The same id is always the same bytes, so each is tried once. */
const decodable = new Set<string>()

/** Main has checked its bytes, but only the page can tell whether they decode. */
async function soundPicture(picture: string): Promise<Uint8Array | undefined> {
  const reply = await bridge.readPicture({ picture })
  const webp = reply.ok ? reply.value : null
  if (!webp || !(decodable.has(picture) || (await decodes(webp)))) {
    lostPictures.add(picture)
    return undefined
  }
  decodable.add(picture)
  return webp
}

async function decodes(webp: Uint8Array<ArrayBuffer>): Promise<boolean> {
  const image = await createImageBitmap(new Blob([webp])).catch(() => undefined)
  image?.close()
  return image !== undefined
}
