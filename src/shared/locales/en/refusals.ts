import { adventureRefusals } from './adventure-refusals'
import { arcadeRefusals } from './arcade'
import { cardRefusals } from './cards'
import { challengeRefusals } from './challenge-refusals'
import { duelSetupRefusals } from './duel-setup'
import { pictureRefusals } from './pictures'
import { rosterRefusals } from './rosters'
import { saveRefusals } from './saves'

/** Why something was refused, and what to do next. */
export const refusals = {
  ...adventureRefusals,
  ...arcadeRefusals,
  ...cardRefusals,
  ...challengeRefusals,
  ...duelSetupRefusals,
  ...pictureRefusals,
  ...rosterRefusals,
  ...saveRefusals,

  'party-full': 'Your party is full, so there is no room for a catch. Release a monster first.',
  'no-capsules': 'You have no Catch Capsules. The shop gives them away for free.',
  'party-empty': 'You have no monsters to release. Go exploring and catch one first.',
  'nothing-to-undo': 'A release can only be undone until your next action.',
  'in-encounter': 'A monster is waiting. Throw a capsule or run first.',
  'not-in-encounter': 'There is no monster here. Explore to meet one.',
  'not-in-party': 'That monster is not in your party. Choose another.',

  'bag-full': 'Your bag already holds {most}, which is all it can. Throw some and come again.',
  'amount-not-whole': 'Enter a whole number, from 1 to {room}.',
  'amount-too-small': 'Take at least 1. You have room for {room}.',
  'amount-too-large': 'A bag holds {most}, so you only have room for {room}. Ask for fewer.',

  'name-blank': 'A name can’t be blank. Type at least one character.',
  'name-too-long': 'That name is too long. Use {most} characters or fewer.',

  stale: 'The game had already moved on, so that press was ignored. Try again.',
  'no-trainer-open': 'No trainer is in play. Choose one on the title screen.',
  'bad-request': 'The game did not understand that, and nothing has changed. Try again.',
  unexpected: 'Something went wrong. Your progress is safe; try again. ({cause})',
}
