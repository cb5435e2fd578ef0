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

/** Main has checked its bytes, but only the page can tell whether they decode. */
async function soundPicture(picture: string): Promise<Uint8Array | undefined> {
  const reply = await bridge.readPicture({ picture })
  const webp = reply.ok ? reply.value : null
  const image = webp && (await createImageBitmap(new Blob([webp])).catch(() => undefined))
  image?.close()
  if (!image) lostPictures.add(picture)
  return image ? webp : undefined
}
