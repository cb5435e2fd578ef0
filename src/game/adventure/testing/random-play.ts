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
    { type: 'wear', outfit: pick(OUTFITS) },
    { type: 'release', ids: [someone(), someone()], confirmed: true },
    { type: 'evolve', id: evolver?.id ?? 1, into: option?.into ?? 'Nobody' },
    { type: 'nickname', id: someone(), nickname: pick(['', 'Bud']) },
    { type: 'lock', id: someone(), locked: pick([true, false]) },
    { type: 'lead', id: someone() },
    { type: 'to-ranch', id: someone() },
    { type: 'to-party', id: someone(), inPlaceOf: pick([undefined, someone()]) },
    { type: 'start-expedition' },
    { type: 'end-expedition' },
  ]
}

/** The errands, and enough encounters and throws for the game to get somewhere. */
export function actionsFor(view, pick) {
  const step = view.encounter
    ? { type: 'throw', capsule: pick(view.encounter.throws).capsule }
    : { type: 'meet', id: pick(view.sightings)?.id ?? 1 }
  const isStranded = view.place === 'village' || view.sightings.length === 0
  const onwards = isStranded ? { type: 'travel', to: pick(view.habitats).id } : step
  return [
    ...errandsFor(view, pick),
    { type: 'throw', capsule: pick(CAPSULES) },
    ...Array(3).fill({ type: 'sneak' }),
    ...Array(25).fill(view.encounter ? step : onwards),
  ]
}
