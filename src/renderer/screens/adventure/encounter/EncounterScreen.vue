<script setup lang="ts">
import { withCapsules } from '@game/adventure/bag'
import type { AdventureEvent } from '@game/adventure/events'
import type { CapsuleId } from '@game/adventure/ids'
import type { ActionOf } from '@game/adventure/state'
import type { AdventureEncounterView } from '@game/adventure/view'
import { computed, onMounted, ref, shallowRef } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt, HEART, SPARKLE } from '@renderer/art/gallery'
import EncounterLayout from '@renderer/components/encounter/EncounterLayout.vue'
import EncounterStage from '@renderer/components/encounter/EncounterStage.vue'
import { t } from '@shared/translator'
import { useKeyOf } from '@renderer/input/key-labels'
import { playBack } from '@renderer/ui/motion/playback'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'
import { useGame } from '@renderer/app/stores/game'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import { BERRY } from '../art'
import ExpeditionTools from '../expedition/ExpeditionTools.vue'
import { goalText } from '../field/goal'
import OddsWorkings from '../kit/OddsWorkings.vue'
import PursePills from '../kit/PursePills.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { settingOf, sceneOf } from '../scenery'
import { formOf } from '../words'
import CapsulePicker from './CapsulePicker.vue'
import CatchCard from './CatchCard.vue'
import GuardianEntrance from './GuardianEntrance.vue'
import EncounterChoices from './EncounterChoices.vue'
import EncounterFacts from './EncounterFacts.vue'
import { useEncounterScript } from './script'

type CatchEvent = Extract<AdventureEvent, { type: 'caught' }>

const store = useGame()
const game = useAdventure()
const keyOf = useKeyOf()
/** The last one, once it is over and the screen is closing. */
const encounter = computed<AdventureEncounterView>((last) => {
  const shown = game.value.encounter ?? last
  if (!shown) throw new Error('The encounter screen opened without an encounter.')
  return shown
})
const { monster, phase, line, thrown, gesture, play } = useEncounterScript(
  useWorld(),
  encounter.value.name,
)

const opening = ref(true)
const askingToRun = ref(false)
const wanted = ref<CapsuleId>('catch')
const inAir = ref<CapsuleId>()
const offer = shallowRef<{ event: CatchEvent; decide: (release: boolean) => void }>()

/** When the kind that the player chose runs out, only the free one takes its place. */
const choice = computed(() => {
  const { throws } = encounter.value
  return throws.find(({ capsule }) => capsule === wanted.value) ?? throws[0]
})
const bag = computed(() =>
  inAir.value ? withCapsules(encounter.value.bag, inAir.value, -1) : encounter.value.bag,
)
const music = computed(() => {
  const { role, habitat } = encounter.value
  return role === 'wild' ? settingOf(habitat) : 'guardian'
})

async function choose(action: ActionOf<'throw' | 'run' | 'offer-berry'>): Promise<void> {
  askingToRun.value = action.type === 'run' && encounter.value.gleaming && !action.confirmed
  if (askingToRun.value) return

  let leaving: number | undefined
  async function present(events: readonly AdventureEvent[], reveal: () => void): Promise<void> {
    const showNext = (): void => {
      inAir.value = undefined
      if (events.some(({ type }) => type === 'met')) wanted.value = 'catch'
      reveal()
    }
    inAir.value = action.type === 'throw' ? action.capsule : undefined
    await playBack((director) => play(director, events, showNext))
    const event = events.find((each) => each.type === 'caught')
    if (event && (await new Promise((decide) => (offer.value = { event, decide })))) {
      leaving = event.monster.id
    }
    if (!events.some(({ type }) => type === 'encounter-ended')) showNext()
  }
  await playAdventure(action, { present })
  if (leaving) await playAdventure({ type: 'release', ids: [leaving], confirmed: true })
}

onMounted(async () => {
  await playBack((director) => play(director, [{ ...encounter.value, type: 'met' }]))
  opening.value = false
})
</script>

<template>
  <GameScreen :scene="sceneOf(encounter)" :music="music" :title="t('encounter.title')" untitled>
    <template #stage>
      <EncounterStage
        :monster="monster"
        :phase="phase"
        :form="formOf(encounter)"
        :habitat="encounter.habitat"
        :capsule="(state) => capsuleArt(state, thrown)"
      >
        <ParticleBurst
          v-if="encounter.gleaming && phase === 'waiting'"
          :art="SPARKLE"
          :x="800"
          :y="500"
          :size="70"
          :reach="320"
        />
        <template v-if="gesture === 'berry'">
          <StageActor :x="800" :y="700" :width="110"
            ><ArtImage class="berry" :art="BERRY"
          /></StageActor>
          <ParticleBurst :art="HEART" :x="800" :y="480" :size="56" :count="6" :reach="260" />
        </template>
      </EncounterStage>
    </template>
    <template #lead><PursePills :bag="bag" /></template>
    <template #tools><ExpeditionTools v-if="encounter.sightingId === null" /></template>
    <GuardianEntrance v-if="gesture === 'entrance'" :encounter="encounter" />
    <EncounterLayout :name="encounter.name" :revealed="phase !== 'rustling' && !offer">
      <template #monster><EncounterFacts :encounter="encounter" /></template>
      <template #odds>
        <div class="row heading">
          <h2>{{ t('adventure.encounter.chances') }}</h2>
          <kbd
            v-if="encounter.throws.length > 1"
            class="key-cap"
            :data-key="keyOf('choice4')"
            aria-hidden="true"
          />
        </div>
        <CapsulePicker
          :model-value="choice.capsule"
          :choices="encounter.throws"
          @update:model-value="(capsule) => (wanted = capsule)"
        />
        <div class="row footing">
          <p class="note">{{ t('adventure.encounter.assumes') }}</p>
          <OddsWorkings v-if="!offer" :odds="encounter" :choice="choice" />
        </div>
      </template>
      <template #narration>
        <div class="row spread">
          <p class="typed" role="status">{{ line || t('encounter.rustle') }}</p>
          <p v-if="!offer" class="note goal">{{ goalText(game.goal) }}</p>
        </div>
      </template>
      <CatchCard v-if="offer" :event="offer.event" @decide="offer.decide" />
      <EncounterChoices
        v-else
        :encounter="encounter"
        :choice="choice"
        :waiting="opening || store.busy || !game.encounter"
        @choose="choose"
      />
    </EncounterLayout>

    <ConfirmDialog
      v-if="askingToRun"
      :title="t('adventure.encounter.runQuestion', encounter)"
      :close-label="t('adventure.encounter.stay')"
      :confirm-label="t('adventure.encounter.runAnyway')"
      @confirm="choose({ type: 'run', confirmed: true })"
      @close="askingToRun = false"
    >
      <p>{{ t('adventure.encounter.runWarning') }}</p>
    </ConfirmDialog>
  </GameScreen>
</template>

<style scoped>
.berry {
  animation: pop-in calc(250ms * var(--tempo)) var(--bounce);
}

h2 {
  margin-right: auto;
}

.heading,
.footing {
  flex-wrap: nowrap;
}

/* Large text: the card is one strip, and what it assumes is left to the workings. */
@container window (width < 56rem) or (height < 35rem) {
  .heading,
  .footing p {
    display: none;
  }
}

@container window (height < 26rem) {
  .goal {
    display: none;
  }

  /* An expedition's four counts have to share one line, above the monster. */
  main :deep(header .pill) {
    padding-inline: 0.4rem;
    font-size: var(--text-small);
  }
}
</style>
