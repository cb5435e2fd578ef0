<script setup lang="ts">
import type { HabitatId } from '@game/adventure/ids'
import {
  BookOpen,
  Eye,
  Fence,
  Footprints,
  Joystick,
  ScrollText,
  Signpost,
  Store,
} from '@lucide/vue'
import { computed, nextTick, onMounted, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { releaseAll, useCommands } from '@renderer/input/commands'
import { focusFirst } from '@renderer/input/focus'
import { topLayer } from '@renderer/input/layers'
import { useKeyOf } from '@renderer/input/key-labels'
import SwitchTrainerButton from '@renderer/components/SwitchTrainerButton.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import type { Target } from '../map/types'
import WorldMap from '../map/WorldMap.vue'
import PursePills from '../kit/PursePills.vue'
import UndoRelease from '../kit/UndoRelease.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { settingOf } from '../scenery'
import { characterOf } from '../story/characters'
import { outOf, sightingForm } from '../words'
import { useErrands } from './errands'
import { goalTarget } from './goal'
import GoalCard from './GoalCard.vue'
import { useNearby } from './nearby-store'
import NearbyList from './NearbyList.vue'
import PeopleNearby from './PeopleNearby.vue'
import RuleNote from './RuleNote.vue'
import SecretDialog from './SecretDialog.vue'
import TravelDialog from './TravelDialog.vue'
import WaysOnDialog from './WaysOnDialog.vue'
import WhatsNewDialog from './WhatsNewDialog.vue'

const game = useAdventure()
const world = useWorld()
const nearby = useNearby()
const keyOf = useKeyOf()
const { visit, talk } = useErrands()
const walkHelp = useId()
const walkHolder = useTemplateRef('walkHolder')
const menu = useTemplateRef('menu')
const list = useTemplateRef('list')
/** While the Walk button has focus, directions steer the trainer instead of moving focus. */
const walking = ref(false)
const travelling = ref(false)
const searching = ref(false)
/** The way on that its dialog opens at. */
const choosing = ref<HabitatId>()
const withinReach = shallowRef<Target>()

const habitat = computed(() => game.value.habitats.find(({ id }) => id === game.value.place))
const showsRule = computed({
  get: () => nearby.ruleReadIn !== game.value.place,
  set: (open) => (nearby.ruleReadIn = open ? undefined : game.value.place),
})
const leader = computed(() => {
  const [first] = game.value.party
  return first && { monster: world.named(first.name), gleaming: first.gleaming ?? false }
})
const wanderers = computed(() =>
  game.value.sightings.map((sighting) => ({
    ...sighting,
    monster: world.named(sighting.name),
    form: sightingForm(sighting),
    caught: sighting.status === 'caught',
    tracked: sighting.forRequest,
  })),
)

const people = computed(() =>
  game.value.story.people.map(({ id, hasNews }) => ({ id, hasNews, who: characterOf(id) })),
)

const focusIn = (part: HTMLElement | null): void => void (part && focusFirst(part))
const walk = (): void => focusIn(walkHolder.value)

/** Puts focus back where this player plays from: the list, or the map. */
async function resume(): Promise<void> {
  await nextTick()
  if (!topLayer.value) focusIn(nearby.open ? list.value : walkHolder.value)
}

async function reach(target: Target): Promise<void> {
  // The key that walked here would go on to move focus on whatever opens.
  if (target.kind !== 'find') releaseAll()
  if (target.kind === 'door') return visit(target.door)
  if (target.kind === 'person') return talk(target.id)
  if (target.kind === 'secret') return void (searching.value = true)
  if (target.kind === 'monster') {
    if (await playAdventure({ type: 'meet', id: target.id })) showsRule.value = false
    return
  }
  if (target.kind === 'find') {
    const fromList = !walking.value
    await playAdventure({ type: 'pick-up', id: target.id })
    return fromList ? resume() : undefined
  }
  travelling.value = true
}

function choose(first: HabitatId): void {
  travelling.value = false
  choosing.value = first
}

function showNearby(open: boolean): Promise<void> {
  nearby.open = open
  return resume()
}

const toggleMenu = (): void => (walking.value ? focusIn(menu.value) : void showNearby(false))

const MENU = [
  {
    name: 'nearby',
    icon: Eye,
    tone: 'leaf',
    command: 'choice0',
    go: () => showNearby(!nearby.open),
  },
  {
    name: 'travel',
    icon: Signpost,
    tone: 'sky',
    command: 'choice1',
    go: () => (travelling.value = true),
  },
  { name: 'shop', icon: Store, tone: 'sun', command: 'choice2', go: () => visit('shop') },
  { name: 'ranch', icon: Fence, tone: 'peach', command: 'choice3', go: () => visit('ranch') },
  { name: 'index', icon: BookOpen, tone: 'lilac', command: 'choice4', go: () => visit('index') },
  { name: 'board', icon: ScrollText, tone: 'plain', command: 'choice5', go: () => visit('board') },
  { name: 'arcade', icon: Joystick, tone: 'coral', command: 'choice6', go: () => visit('arcade') },
] as const

useCommands({ back: toggleMenu, pause: toggleMenu })
// Coming back to a game is no arrival, and the card has the story's recap to show.
if (useGame().isJustOpened) showsRule.value = false
onMounted(resume)
// A dialog gives focus back to the button that opened it, where the walking keys do not walk.
watch(topLayer, resume)
</script>

<template>
  <GameScreen :music="settingOf(game.place)" :title="t(`adventure.places.${game.place}`)">
    <template #backdrop>
      <WorldMap
        :place="game.place"
        :trainer-name="game.name"
        :look="game.look"
        :outfit="game.outfit"
        :leader="leader"
        :wanderers="wanderers"
        :finds="game.finds"
        :decorations="game.decorations"
        :secret="habitat && { found: habitat.secret.status === 'found' }"
        :people="people"
        :voices="game.story.voices"
        :ended="game.story.act === 'rested'"
        :highlight="goalTarget(game)"
        :steerable="walking"
        @reach="reach"
        @near="(target) => (withinReach = target)"
        @mousedown="walk"
      />
    </template>
    <template #tools>
      <PursePills :bag="game.bag" :coins="game.coins" />
      <div class="pill" :title="t('adventure.indexCount')">
        <BookOpen role="img" aria-hidden="false" :aria-label="t('adventure.indexCount')" />
        {{ outOf(game.index.caught.length, game.index.total) }}
      </div>
      <SwitchTrainerButton />
    </template>
    <div class="middle">
      <div class="stack cards">
        <UndoRelease />
        <GoalCard @acted="resume" @choose="choose" @reach="reach">
          <RuleNote v-if="habitat" v-model="showsRule" :rule="habitat.rule" />
        </GoalCard>
      </div>
      <div ref="list" class="list">
        <NearbyList v-if="nearby.open" :habitat="habitat" @reach="reach">
          <template #people><PeopleNearby @talk="talk" /></template>
        </NearbyList>
      </div>
    </div>
    <div class="row spread bottom">
      <div ref="walkHolder">
        <GameButton
          size="small"
          :icon="Footprints"
          :effect="null"
          :aria-describedby="walkHelp"
          data-autofocus
          @focus="walking = true"
          @blur="walking = false"
          @click="withinReach && reach(withinReach)"
        >
          <span class="row walk">
            {{ t('adventure.world.walk') }}
            <kbd
              class="key-cap"
              :data-key="
                walking ? t('adventure.world.toMenu', { key: keyOf('back') }) : keyOf('back')
              "
              aria-hidden="true"
            />
          </span>
        </GameButton>
        <p :id="walkHelp" hidden>{{ t('adventure.world.walkHelp') }}</p>
      </div>
      <nav ref="menu" class="row" :aria-label="t('adventure.world.menu')">
        <GameButton
          v-for="{ name, icon, tone, command, go } in MENU"
          :key="name"
          size="small"
          :icon="icon"
          :tone="tone"
          :command="command"
          :aria-expanded="name === 'nearby' ? nearby.open : undefined"
          @click="go"
        >
          {{ t(`adventure.world.${name}`) }}
        </GameButton>
      </nav>
    </div>
    <TravelDialog v-if="travelling" @choose="choose" @close="travelling = false" />
    <WaysOnDialog v-if="choosing" :first="choosing" @close="choosing = undefined" />
    <SecretDialog v-if="searching && habitat" :habitat="habitat" @close="searching = false" />
    <WhatsNewDialog v-if="game.whatsNew" :exchange="game.whatsNew" />
  </GameScreen>
</template>

<style scoped>
.middle {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 15.5rem 18rem;
  align-items: start;
  justify-content: space-between;
  min-height: 0;
}

.cards {
  max-height: 100%;
}

.list {
  height: 100%;
}

.bottom {
  gap: var(--gap-small);
  margin-bottom: calc(-1 * var(--gap-small));
}

.walk {
  gap: var(--gap-small);
}

nav {
  gap: var(--gap-small);
}

.bottom button.button {
  gap: 0.25rem;
  min-height: 2.5rem;
  padding-inline: 0.4rem;
}

@container style(--large-text: true) {
  .middle {
    grid-template-columns: min(15.5rem, 36%) min(18rem, 40%);
  }

  /* A dock, with each word under its icon and the key on its corner. */
  .bottom {
    flex-wrap: nowrap;
    align-items: end;
  }

  nav {
    justify-content: end;
  }

  .bottom nav button.button {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.4rem 0.3rem;
    font-size: 0.8rem;
    white-space: nowrap;
  }

  nav :deep(.key-cap) {
    position: absolute;
    top: -0.5rem;
    right: 0;
    min-width: 1.05rem;
    height: 1.05rem;
    padding: 0;
  }
}

@container style(--largest-text: true) {
  .walk {
    flex-direction: column;
    gap: 0;
  }

  .bottom button.button {
    padding-inline: 0.3rem;
  }

  nav {
    column-gap: 0.15rem;
  }

  .bottom nav button.button {
    padding-inline: 0.25rem;
    font-size: 0.75rem;
  }

  .bottom :deep(button:has(.walk) > svg) {
    display: none;
  }
}
</style>
