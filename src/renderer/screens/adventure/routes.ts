import type { RouteRecordRaw } from 'vue-router'
import type { Scene } from '@renderer/art/scenery/backdrop'
import { route } from '@renderer/app/route'
import { useGame } from '@renderer/app/stores/game'
import { duelSceneOf, sceneOf, backdropOf } from './scenery'

function encounterScene(): Scene {
  const game = useGame().trainer?.game
  return game?.rules === 'adventure' && game.encounter ? sceneOf(game.encounter) : 'meadow'
}

function duelScene(): Scene {
  const game = useGame().trainer?.game
  return game?.rules === 'adventure' && game.challenge ? duelSceneOf(game.challenge) : 'meadow'
}

function dialogueScene(): Scene {
  const game = useGame().trainer?.game
  if (game?.rules !== 'adventure' || !game.story.dialogue) return 'village'
  return backdropOf(game.story.dialogue.scene, game.place)
}

const AT_LARGE = ['adventure'] as const

export const adventureRoutes: RouteRecordRaw[] = [
  route('/adventure/start', ['starting'], 'village', () => import('./starter/StarterScreen.vue')),
  route(
    '/adventure/encounter',
    ['adventure-encounter'],
    encounterScene,
    () => import('./encounter/EncounterScreen.vue'),
  ),
  route(
    '/adventure/duel',
    ['adventure-duel'],
    duelScene,
    () => import('./duel/ChallengeScreen.vue'),
  ),
  route('/adventure', AT_LARGE, undefined, () => import('./field/FieldScreen.vue')),
  route('/adventure/ranch', AT_LARGE, undefined, () => import('./ranch/RanchScreen.vue')),
  route('/adventure/shop', AT_LARGE, 'shop', () => import('./shop/ShopScreen.vue')),
  route('/adventure/index', AT_LARGE, 'study', () => import('./index/IndexScreen.vue')),
  route('/adventure/board', AT_LARGE, 'village', () => import('./board/BoardScreen.vue')),
  route(
    '/adventure/expedition',
    AT_LARGE,
    'title',
    () => import('./expedition/ExpeditionScreen.vue'),
  ),
  route(
    '/adventure/ending',
    ['ending', 'adventure'],
    'asleep',
    () => import('./ending/EndingScreen.vue'),
  ),
  route(
    '/adventure/dialogue',
    ['dialogue'],
    dialogueScene,
    () => import('./story/DialogueScreen.vue'),
  ),
  route('/adventure/journal', AT_LARGE, 'study', () => import('./story/JournalScreen.vue')),
  route('/adventure/journal/reread', AT_LARGE, undefined, () => import('./story/RereadScreen.vue')),
]
