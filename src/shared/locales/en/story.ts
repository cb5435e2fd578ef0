import { passersBy } from './story-passers-by'
import { tale } from './story-tale'
import { sceneTitles } from './story-titles'
import { wardens } from './story-wardens'

export const script = { ...tale, ...wardens, ...passersBy }

export const people = {
  mentor: { name: 'Tansy', role: 'Naturalist' },
  rival: { name: 'Wick', role: 'In a hurry' },
  shopkeeper: { name: 'Pell', role: 'Shopkeeper' },
  'warden-fields': { name: 'Hob', role: 'Warden of the Grassy Fields' },
  'warden-lake': { name: 'Perch', role: 'Warden of the Lake' },
  'warden-caves': { name: 'Mica', role: 'Warden of the Caves' },
  'warden-ridge': { name: 'Scoria', role: 'Warden of Ember Ridge' },
  'warden-marsh': { name: 'Sedge', role: 'Warden of the Marsh' },
  'warden-summit': { name: 'Alto', role: 'Warden of the Summit' },
  baker: { name: 'Crumb', role: 'Baker' },
  postie: { name: 'Pim', role: 'Postie' },
  child: { name: 'Tuppence', role: 'Five' },
  clockmender: { name: 'Orrery', role: 'Clockmender' },
  rancher: { name: 'Bramble', role: 'Rancher' },
  bandleader: { name: 'Maestro Fen', role: 'Bandleader' },
  dilly: { name: 'Dilly', role: 'Picnicker' },
  barnaby: { name: 'Barnaby', role: 'Understudy' },
  minnow: { name: 'Minnow', role: 'Nearly a swimmer' },
  bung: { name: 'Captain Bung', role: 'Between boats' },
  lottie: { name: 'Lottie', role: 'Not lost' },
  ammon: { name: 'Doctor Ammon', role: 'Fossil hunter' },
  mallow: { name: 'Mallow', role: 'Toaster' },
  peg: { name: 'Peg', role: 'Laundress' },
  boo: { name: 'Mr Boothby', role: 'Ghost hunter' },
  nettle: { name: 'Nettle', role: 'Nearly a witch' },
  tor: { name: 'Tor', role: 'Mountain improver' },
  edie: { name: 'Great-aunt Edie', role: 'Out for milk' },
}

/** What the Next card says of a warden's scenes. Another language may write each one out. */
const errandsTo = (warden: string, place: string) => ({
  meet: `Say hello to ${warden}, the warden of ${place}.`,
  test: `${warden} is ready to test you at ${place}. The guardian waits until you pass.`,
  voice: `It is nearly dusk. Take the guardian to ${warden} at ${place}.`,
  rematch: `${warden} wants a rematch at ${place}, and will not be gentle.`,
})

export const story = {
  titles: sceneTitles,
  talkTo: 'Talk to {person}',
  news: 'News',
  duel: 'Duel',
  spoken: '{person}: {line}',
  page: 'Page {part} of {all}',
  skip: 'Skip',
  onward: {
    next: 'Next',
    roaming: 'Goodbye',
    starter: 'Look in the basket',
    duel: 'To the duel',
    ending: 'Close the book',
    journal: 'Back to the journal',
  },
  goals: {
    talk: 'Talk',
    listen: 'Hear the scene out, or skip it.',
    wardens: {
      fields: errandsTo('Hob', 'the Grassy Fields'),
      lake: errandsTo('Perch', 'the Lake'),
      caves: errandsTo('Mica', 'the Caves'),
      ridge: errandsTo('Scoria', 'Ember Ridge'),
      marsh: errandsTo('Sedge', 'the Marsh'),
      summit: errandsTo('Alto', 'the Summit'),
    },
    tale: {
      'rival-1': 'Wick is tapping his foot. He wants a duel.',
      'rival-2': 'That orange blur was Wick. He wants another duel.',
      notebook: 'Tansy would like to see your index, in the village.',
      'rival-3': 'Wick wants a duel, and he isn’t smiling.',
      turn: 'Wick has noticed something. Meet him in the village.',
      'rival-4': 'Wick is standing about on his own. Go and duel him.',
      path: 'Tuppence has an urgent report for you, in the village.',
      'rival-5': 'Wick is waiting for one last duel. Patiently.',
      answer: 'Tansy has something to tell you, in the village.',
      goodnight: 'It is nearly dusk. Tansy is in the village, with both boots on.',
      'rival-rematch': 'Wick would love a rematch in the village, whenever it suits you.',
    },
  },
  recap: {
    question:
      'The story so far: the valley has stopped saying goodnight, and Tansy has sent you to find out why.',
    listening:
      'The story so far: the hills’ goodnight was always an answer. But who used to say it first?',
    waiting:
      'The story so far: somebody shy is still waiting for Tansy’s goodnight. You are to bring it to her.',
    rested: 'The story so far: the valley says goodnight again, thanks to you.',
  },
  journal: {
    title: 'Journal',
    book: 'Somebody Has to Say It First',
    scenes: 'Scenes',
    read: 'Read it with pictures',
    keepsake: 'Tansy’s last page',
    voices: 'Voices back: {part} of {all}',
  },
}
