import { TWIST_IDS } from '@game/duel/twists/twists'
import { CAPSULES, GEAR, HABITATS, OUTFITS } from '@game/adventure/ids'
import { EVENT_IDS } from '@game/gauntlet/ids'
import { lookOfName, seededLook } from '@game/trainer/look'
import { appIconSvg } from '../../props/app-icon'
import { gearSvg } from '../../props/gear'
import { berrySvg, coinSvg, lureSvg, medalSvg, pawPrintsSvg } from '../../props/items'
import { capsuleSvg } from '../../props/capsule'
import { counterSvg } from '../../props/counter'
import { DUEL_PROPS, duelPropSvg } from '../../props/duel-effects'
import { lairFloorSvg, lairWingSvg, voiceLightSvg } from '../../props/entrances'
import { flameSvg, heartSvg, leafSvg, puffSvg, sparkleSvg } from '../../props/effects'
import { keeperSvg } from '../../props/keeper'
import { twistSvg } from '../../twists/medallion'
import { tallGrassSvg } from '../../props/tall-grass'
import { trainerSvg } from '../../people/trainer'
import { landmarkSvg } from '../../trail/landmarks'
import { setPieceSvg } from '../../trail/set-pieces'
import { acornSvg } from '../../trail/tokens'
import { backdropSvg, SCENES } from '../backdrop'

const DAYLIGHTS = ['day', 'night'] as const

function variants<T extends string, Picture>(
  name: string,
  values: readonly T[],
  draw: (value: T) => Picture,
) {
  return values.map((value) => ({ name: `${name}-${value}`, draw: () => draw(value) }))
}

/** Every backdrop and every prop, for the tests and the contact sheets. */
export const BACKDROPS = SCENES.flatMap((scene) =>
  variants(scene, DAYLIGHTS, (daylight) => backdropSvg(scene, daylight)),
)

export const PROPS = [
  ...variants('keeper', ['idle', 'blink', 'happy', 'sorry'], keeperSvg),
  ...DAYLIGHTS.flatMap((daylight) =>
    variants(`tall-grass-${daylight}`, HABITATS, (habitat) => tallGrassSvg(daylight, habitat)),
  ),
  ...variants('trainer-stand', ['Ada', 'Kofi', 'Mei'], (name) =>
    trainerSvg('stand', lookOfName(name)),
  ),
  ...variants('trainer-wave', ['Ada', 'Rowan', 'Priya'], (name) =>
    trainerSvg('wave', seededLook(name)),
  ),
  ...variants('outfit-stand', OUTFITS, (outfit) => trainerSvg('stand', lookOfName('Noor'), outfit)),
  ...variants('outfit-wave', OUTFITS, (outfit) => trainerSvg('wave', lookOfName('Kofi'), outfit)),
  ...variants(
    'landmark',
    ['duel', 'champion', 'guardian', 'camp', 'pedlar', 'tutor', 'event'],
    landmarkSvg,
  ),
  ...variants(
    'set-piece',
    ['trailhead', 'prize', 'camp', 'pedlar', 'tutor', 'triumph', 'rest', ...EVENT_IDS],
    (piece) => setPieceSvg(piece, 'day'),
  ),
  { name: 'acorn', draw: acornSvg },
  ...variants('capsule-closed', CAPSULES, (kind) => capsuleSvg('closed', kind)),
  ...variants('capsule-open', CAPSULES, (kind) => capsuleSvg('open', kind)),
  ...variants('capsule', ['empty'], capsuleSvg),
  ...variants('gear', GEAR, gearSvg),
  ...variants('lure', ['#55b65c', '#a98bf0'], lureSvg),
  ...variants('medal', ['earned', 'unearned'], (state) => medalSvg(state === 'earned')),
  { name: 'berry', draw: berrySvg },
  { name: 'coin', draw: coinSvg },
  { name: 'paw-prints', draw: pawPrintsSvg },
  ...variants('counter', DAYLIGHTS, counterSvg),
  ...variants('duel', DUEL_PROPS, duelPropSvg),
  ...variants('twist', TWIST_IDS, twistSvg),
  ...variants('lair-wing', [...HABITATS, 'finale'], lairWingSvg),
  ...variants('lair-floor', [...HABITATS, 'finale'], lairFloorSvg),
  ...variants('voice-light', HABITATS, voiceLightSvg),
  { name: 'app-icon', draw: appIconSvg },
  { name: 'flame', draw: flameSvg },
  { name: 'heart', draw: heartSvg },
  { name: 'leaf', draw: leafSvg },
  { name: 'puff', draw: puffSvg },
  { name: 'sparkle', draw: sparkleSvg },
]
