/**
 * Every habitat has its own whole sentences. English changes only the place in them; a language
 * whose articles, prepositions or endings depend on the place writes each one out.
 */
const sentencesAbout = (place: string) => ({
  guardian: `Guardian of ${place}`,
  finale: `The legend of ${place}`,
  livesHere: `Lives at ${place}.`,
  wish: {
    one: `Please catch a monster at ${place}.`,
    other: `Please catch {count} monsters at ${place}.`,
  },
  news: {
    guardianOut: `The ground trembles: the guardian of ${place} has come out!`,
    guardianBack: `{name} is back at ${place}.`,
    finaleOut: `The sky changes colour. A legend is waiting at ${place}!`,
    opened: `The way to ${place} is open!`,
    tracks: `Fresh tracks lead to ${place}!`,
    lureSet: `Your {type} lure is set at ${place}.`,
  },
  goals: {
    'catch-guardian': `The guardian is out at ${place}. Catch it to open the way on!`,
    'catch-finale': `A legend waits at ${place}. Bring helpers, berries and your best capsules.`,
    'follow-tracks': `Fresh tracks lead to a new species at ${place}.`,
    'await-tracked': `Fresh tracks cross ${place}. Catch any monster you know there, and a new species will take its place.`,
    'visit-habitat': `New monsters are waiting at ${place}.`,
    'wake-guardian': `Catch species at ${place} to wake its guardian: {progress} of {needed}.`,
    'await-guardian': {
      by: 'backIn',
      one: `{name} will be back at ${place} after 1 more encounter.`,
      other: `{name} will be back at ${place} after {backIn} more encounters.`,
    },
    'fill-index': `Species still missing at ${place}: {missing}.`,
  },
  shop: {
    capsule: `Misses {fewer} less often at ${place}.`,
    lure: `Draws the next {count} arrivals at ${place}.`,
    'guardian-out': `On sale once the guardian of ${place} is out.`,
    'habitat-open': `On sale once the way to ${place} is open.`,
  },
})

export const habitats = {
  fields: sentencesAbout('the Grassy Fields'),
  lake: sentencesAbout('the Lake'),
  caves: sentencesAbout('the Caves'),
  ridge: sentencesAbout('Ember Ridge'),
  marsh: sentencesAbout('the Marsh'),
  summit: sentencesAbout('the Summit'),
}
