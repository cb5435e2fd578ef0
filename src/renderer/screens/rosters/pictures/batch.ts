import { matchNames, type Match } from '@shared/pictures/match-names'
import { refusalText, t } from '@shared/translator'
import { computed, ref, shallowRef } from 'vue'
import type { Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'
import { keepPicture } from './keep'
import { USUAL_TREATMENT } from './treatment'
import { useDarkroom } from './use-darkroom'

export interface Pair {
  readonly photo: File
  readonly owner: Sketch
}

interface Unused {
  readonly photo: File
  readonly reason: () => string
  /** Nothing is wrong with it but its name. */
  readonly isStray?: boolean
}

export interface Pairing {
  readonly pairs: readonly Pair[]
  readonly unused: readonly Unused[]
}

/** What a file manager leaves in a folder, and a player selects with the rest. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i
const READABLE = /\.(png|jpe?g|jfif|webp)$/i
const HEIC = /\.hei[cf]$/i

export function pairUp(files: readonly File[], sketches: readonly Sketch[]): Pairing {
  // A phone may export "Pip.heic" beside "Pip.jpg", and the one that can be read should win.
  const photos = files
    .filter(({ name }) => !CLUTTER.test(name))
    .toSorted((one, other) => +READABLE.test(other.name) - +READABLE.test(one.name))
  const matches = matchNames(
    photos.map(({ name }) => name),
    sketches,
  )
  const pairs: Pair[] = []
  const unused: Unused[] = []
  for (const [at, photo] of photos.entries()) {
    const match: Match<Sketch> = matches[at] ?? { outcome: 'unmatched' }
    if (match.outcome === 'matched') pairs.push({ photo, owner: match.owner })
    else if (match.outcome === 'unmatched' && !READABLE.test(photo.name)) {
      const code = HEIC.test(photo.name) ? 'photo-heic' : 'photo-other-kind'
      unused.push({ photo, reason: () => refusalText({ code }) })
    } else {
      const values = 'owner' in match ? { name: match.owner.name } : undefined
      const reason = () => t(`pictures.batch.${match.outcome}`, values)
      unused.push({ photo, reason, isStray: READABLE.test(photo.name) })
    }
  }
  return { pairs, unused }
}

/** Makes and keeps a picture for each pair in turn. Together they are one step to undo. */
export function useBatch({ pairs, unused: unmatched }: Pairing) {
  const workshop = useWorkshop()
  const darkroom = useDarkroom()
  const added = shallowRef<readonly Pair[]>([])
  const unused = shallowRef<readonly Unused[]>(unmatched)
  const done = ref(0)
  const isOver = ref(false)
  let isStopped = false

  async function run(): Promise<void> {
    const pictures = new Map<number, Partial<Sketch>>()
    for (const pair of pairs) {
      const developed = isStopped ? undefined : await darkroom.develop(pair.photo, USUAL_TREATMENT)
      if (!developed) break
      const kept = developed.ok ? await keepPicture(developed.value) : developed
      if (kept.ok) pictures.set(pair.owner.id, { picture: kept.value })
      else
        unused.value = [
          ...unused.value,
          { photo: pair.photo, reason: () => refusalText(kept.error) },
        ]
      done.value++
    }
    darkroom.close()
    workshop.changeEach(pictures)
    added.value = pairs.filter(({ owner }) => pictures.has(owner.id))
    isOver.value = true
  }

  function stop(): void {
    isStopped = true
    darkroom.close()
  }

  /** Notes that the player has given a stray photo to a monster, in place of any other. */
  function adopt(pair: Pair): void {
    const isReplaced = ({ owner }: Pair): boolean => owner.id === pair.owner.id
    const reason = () => t('pictures.batch.taken', { name: pair.owner.name })
    unused.value = [
      ...unused.value.filter(({ photo }) => photo !== pair.photo),
      ...added.value.filter(isReplaced).map(({ photo }) => ({ photo, reason, isStray: true })),
    ]
    added.value = [...added.value.filter((each) => !isReplaced(each)), pair]
  }

  const left = computed(() => pairs.length - done.value)
  return { added, unused, done, left, isOver, run, stop, adopt }
}
