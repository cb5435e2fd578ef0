import { CAPSULES, DECORATIONS, OUTFITS, PLACES, SUPPLIES } from '../ids'

/** Some action of every kind, aimed at things that the view shows. `pick` chooses from a list. */
export function errandsFor(view, pick) {
  const someone = () => pick([...view.party, ...view.ranch])?.id ?? 1
  const option = pick(view.evolutions)
  const evolver = [...view.party, ...view.ranch].find(({ name }) => name === option?.from)
  return [
    { type: 'choose-starter', name: pick(view.starters ?? ['Nobody']) },
    { type: 'travel', to: pick(PLACES) },
    { type: 'travel', to: 'village' },
    { type: 'refill' },
    { type: 'pick-up', id: pick(view.finds)?.id ?? 1 },
    { type: 'meet', id: pick(view.sightings)?.id ?? 1 },
    { type: 'offer-berry' },
    { type: 'run', confirmed: pick([true, false]) },
    { type: 'buy', supply: pick(SUPPLIES), amount: pick([-1, 1, 2, 5, 10]) },
    { type: 'restock' },
    { type: 'buy-lure', monsterType: pick(view.shop.lure.monsterTypes) ?? 'None' },
    { type: 'trade-essence', source: pick(view.essence)?.source ?? { of: 'family', name: 'None' } },
    { type: 'buy-decoration', decoration: pick(DECORATIONS) },
    { type: 'buy-outfit', outfit: pick(OUTFITS) },
    { type: 'wear', outfit: pick([view.outfit, pick(OUTFITS)]) },
    { type: 'release', ids: [someone(), someone()], confirmed: true },
    // Its moment is short, so it is tried more often then.
    ...Array(view.justReleased.length > 0 ? 20 : 1).fill({ type: 'undo-release' }),
    { type: 'evolve', id: evolver?.id ?? 1, into: option?.into ?? 'Nobody' },
    { type: 'nickname', id: someone(), nickname: pick(['', 'Bud']) },
    { type: 'lock', id: someone(), locked: pick([true, false]) },
    { type: 'lead', id: someone() },
    { type: 'to-ranch', id: someone() },
    { type: 'to-party', id: someone(), inPlaceOf: pick([undefined, someone()]) },
    { type: 'start-expedition' },
    { type: 'end-expedition' },
    { type: 'finish-ending' },
  ]
}

/** The errands, and enough encounters and throws for the game to get somewhere. */
export function actionsFor(view, pick) {
  const errands = errandsFor(view, pick)
  const strays = [{ type: 'throw', capsule: pick(CAPSULES) }, { type: 'sneak' }]
  if (view.encounter) {
    const { capsule } = pick(view.encounter.throws)
    const others = [
      { type: 'offer-berry' },
      { type: 'run' },
      { type: 'end-expedition' },
      pick(errands),
    ]
    return [...strays, ...others, ...Array(6).fill({ type: 'throw', capsule })]
  }
  const open = view.habitats.filter(({ open }) => open)
  const onwards =
    view.sightings.length === 0
      ? { type: 'travel', to: pick(open)?.id ?? 'village' }
      : { type: 'meet', id: pick(view.sightings).id }
  // The wanderer lingers in the village, to run its errands.
  return [...strays, ...errands, ...Array(view.place === 'village' ? 1 : 8).fill(onwards)]
}
