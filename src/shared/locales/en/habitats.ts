/**
 * Every habitat has its own whole sentences. English changes only the place in them; a language
 * whose articles, prepositions or endings depend on the place writes each one out.
 */
const sentencesAbout = (place: string) => ({
  guardian: `Guardian of ${place}`,
  finale: `The legend of ${place}`,
  livesHere: `Lives at ${place}.`,
  setOut: `Set out for ${place}`,
  history: {
    caught: `Caught at ${place}.`,
    caughtOn: `Caught at ${place} on {date}.`,
    honour: `It helped to beat the guardian of ${place}.`,
  },
  wish: {
    one: `Please catch a monster at ${place}.`,
    other: `Please catch {count} monsters at ${place}.`,
  },
  news: {
    guardianOut: `The ground trembles: the guardian of ${place} has come out!`,
    finaleOut: `The sky changes colour. A legend is waiting at ${place}!`,
    opened: `The way to ${place} is open!`,
    lureSet: `Your {type} lure is set at ${place}.`,
  },
  goals: {
    'duel-guardian': `The guardian is out at ${place}. Challenge it to a duel!`,
    'catch-guardian': `The guardian of ${place} is ready to join you. Catch it!`,
    'duel-finale': `A legend waits at ${place}. Bring your best team.`,
    'catch-finale': `The legend at ${place} is ready to join you. Catch it!`,
    'find-secret': `Something is hidden at ${place}.`,
    'visit-habitat': `New monsters are waiting at ${place}.`,
    'wake-guardian': `Get to know ${place}, and its guardian will come out. New species caught: {progress} of {needed}.`,
    'fill-index': {
      by: 'missing',
      one: `One species at ${place} is still to be caught.`,
      other: `{missing} species at ${place} are still to be caught.`,
    },
  },
  shop: {
    capsule: `Misses {fewer} less often at ${place}.`,
    lure: `Draws the next {count} arrivals at ${place}, each {times} times as likely to gleam.`,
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
