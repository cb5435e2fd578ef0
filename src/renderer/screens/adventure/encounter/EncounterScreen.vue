<script setup lang="ts">
import { withCapsules } from '@game/adventure/bag'
import type { AdventureEvent } from '@game/adventure/events'
import type { CapsuleId } from '@game/adventure/ids'
import type { AdventureEncounterView } from '@game/adventure/view'
import { computed, nextTick, onMounted, ref, shallowRef } from 'vue'
import IntentBubble from '@renderer/components/duel/IntentBubble.vue'
import { intentText } from '@renderer/components/duel/narration'
import EncounterLayout from '@renderer/components/encounter/EncounterLayout.vue'
import { t } from '@shared/translator'
import { focusFirst } from '@renderer/input/focus'
import { useKeyOf } from '@renderer/input/key-labels'
import { playBack } from '@renderer/ui/motion/playback'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import ExpeditionTools from '../expedition/ExpeditionTools.vue'
import { encounterHint } from '../field/goal'
import MarkTag from '../kit/MarkTag.vue'
import OddsWorkings from '../kit/OddsWorkings.vue'
import PursePills from '../kit/PursePills.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { musicOf, sceneOf } from '../scenery'
import AdvantageList from './AdvantageList.vue'
import CapsulePicker from './CapsulePicker.vue'
import CatchCard from './CatchCard.vue'
import EncounterArena from './EncounterArena.vue'
import EncounterChoices from './EncounterChoices.vue'
import EncounterFacts from './EncounterFacts.vue'
import type { Choice } from './outlooks'
import PartnerCard from './PartnerCard.vue'
import { useEncounterScript } from './script'
import { hasBegun } from './tussle'
import TussleChoices from './TussleChoices.vue'
import TussleHealth from './TussleHealth.vue'

type CatchEvent = Extract<AdventureEvent, { type: 'caught' }>

/** After the buttons change, so that a double press can't take one of the new ones. */
const CHANGE_OVER_MS = 400

const store = useGame()
const game = useAdventure()
const keyOf = useKeyOf()
/** The last one, once it is over and the screen is closing. */
const encounter = computed<AdventureEncounterView>((last) => {
  const shown = game.value.encounter ?? last
  if (!shown) throw new Error('The encounter screen opened without an encounter.')
  return shown
})
const script = useEncounterScript(useWorld(), encounter.value.name)

const opening = ref(true)
const askingToRun = ref(false)
const wanted = ref<CapsuleId>('catch')
const inAir = ref<CapsuleId>()
const isTussling = ref(false)
const weighedPlace = ref<number>()
const offer = shallowRef<{
  event: CatchEvent
  events: readonly AdventureEvent[]
  decide: (release: boolean) => void
}>()

const waiting = computed(() => opening.value || store.busy || !game.value.encounter)
/** When the kind that the player chose runs out, only the free one takes its place. */
const choice = computed(() => {
  const { throws } = encounter.value
  return throws.find(({ capsule }) => capsule === wanted.value) ?? throws[0]
})
const bag = computed(() =>
  inAir.value ? withCapsules(encounter.value.bag, inAir.value, -1) : encounter.value.bag,
)
/** While its moves are on offer. */
const tussle = computed(() => (isTussling.value ? encounter.value.tussle : null))
const position = computed(() => {
  const own = encounter.value.tussle
  return own && (tussle.value || hasBegun(own)) ? (script.position ?? own.position) : undefined
})
const weighed = computed(() =>
  waiting.value ? undefined : tussle.value?.choices[weighedPlace.value ?? -1],
)
const hint = computed(() => encounterHint(game.value))
/** Guard has the usual key during a tussle. */
const capsuleCommand = computed(() => (tussle.value ? 'paddleDown' : 'choice4'))

async function open(): Promise<void> {
  opening.value = true
  wanted.value = 'catch'
  isTussling.value = false
  await playBack((director) => script.introduce(director, encounter.value))
  opening.value = false
}

function sayIntent(): void {
  const { intent, position: now } = tussle.value ?? {}
  if (now) useMessages().announce(intent ? intentText(now, intent) : t('tussle.over'))
}

async function setTussling(isOn: boolean): Promise<void> {
  isTussling.value = isOn
  const { name } = encounter.value
  if (isOn) script.tell(() => t('tussle.how', { name }))
  await nextTick()
  focusFirst()
  sayIntent()
  if (isOn) await playBack((director) => director.hold(CHANGE_OVER_MS, 'show'))
}

async function choose(action: Choice): Promise<void> {
  askingToRun.value = action.type === 'run' && encounter.value.gleaming && !action.confirmed
  if (askingToRun.value) return

  let leaving: number | undefined
  async function present(events: readonly AdventureEvent[], reveal: () => void): Promise<void> {
    const happened = (wantedType: string): boolean => events.some(({ type }) => type === wantedType)
    inAir.value = action.type === 'throw' ? action.capsule : undefined
    await playBack((director) => script.play(director, events))
    const event = events.find((each) => each.type === 'caught')
    if (event && (await new Promise((decide) => (offer.value = { event, events, decide })))) {
      leaving = event.monster.id
    }
    if (happened('encounter-ended') && !happened('met')) return
    inAir.value = undefined
    script.position = undefined
    reveal()
    // The next stop of an expedition.
    if (happened('met')) await open()
    else if (happened('tussled')) sayIntent()
  }
  await playAdventure(action, { present })
  if (leaving) await playAdventure({ type: 'release', ids: [leaving], confirmed: true })
}

onMounted(open)
</script>

<template>
  <GameScreen
    :scene="sceneOf(encounter)"
    :music="musicOf(encounter)"
    :title="t('encounter.title')"
    untitled
  >
    <template #lead><PursePills :bag="bag" /></template>
    <template #tools><ExpeditionTools v-if="encounter.sightingId === null" /></template>
    <EncounterLayout :name="encounter.name" :revealed="script.phase !== 'rustling' && !offer">
      <template #monster>
        <EncounterFacts :encounter="encounter">
          <TussleHealth
            v-if="position"
            :position="position"
            :seat="1"
            :preview="weighed?.forecast?.position"
          />
        </EncounterFacts>
      </template>
      <template #arena>
        <EncounterArena :encounter="encounter" :script="script" :position="position" />
        <IntentBubble
          v-if="tussle?.intent && !waiting"
          class="shown"
          :position="tussle.position"
          :intent="tussle.intent"
        />
      </template>
      <template v-if="encounter.partner" #partner>
        <PartnerCard :encounter="encounter" :partner="encounter.partner" :waiting="waiting" />
        <TussleHealth
          v-if="position"
          :position="position"
          :seat="0"
          :preview="weighed?.forecast?.position"
        />
      </template>
      <template #odds>
        <div class="row heading">
          <h2>{{ t('adventure.encounter.chances') }}</h2>
          <kbd
            v-if="encounter.throws.length > 1"
            class="key-cap"
            :data-key="keyOf(capsuleCommand)"
            aria-hidden="true"
          />
        </div>
        <CapsulePicker
          :key="capsuleCommand"
          :model-value="choice.capsule"
          :choices="encounter.throws"
          :command="capsuleCommand"
          @update:model-value="(capsule) => (wanted = capsule)"
        />
        <AdvantageList :modifiers="encounter.modifiers" />
        <div class="row footing">
          <p class="note">{{ t('adventure.encounter.assumes') }}</p>
          <OddsWorkings v-if="!offer" :odds="encounter" :choice="choice" />
        </div>
      </template>
      <template #narration>
        <div class="row spread" :class="{ brief: tussle && !offer }">
          <p class="typed" role="status">{{ script.line || t('encounter.rustle') }}</p>
          <MarkTag v-if="tussle && !offer" tone="leaf">
            {{ t('tussle.roundsLeft', { count: tussle.roundsLeft }) }}
          </MarkTag>
          <p v-else-if="hint && !offer" class="note goal">{{ hint }}</p>
        </div>
      </template>
      <CatchCard v-if="offer" :event="offer.event" :events="offer.events" @decide="offer.decide" />
      <TussleChoices
        v-else-if="tussle"
        v-model:weighed="weighedPlace"
        :tussle="tussle"
        :choice="choice"
        :waiting="waiting"
        @choose="choose"
        @close="setTussling(false)"
      />
      <EncounterChoices
        v-else
        :encounter="encounter"
        :choice="choice"
        :waiting="waiting"
        @choose="choose"
        @tussle="setTussling(true)"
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
h2 {
  margin-right: auto;
}

.heading,
.footing {
  flex-wrap: nowrap;
}

.shown.shown {
  position: absolute;
  top: 0;
  left: 50%;
  width: max-content;
  font-size: 1rem;
  translate: -50%;
}

.brief {
  flex-wrap: nowrap;
  font-size: 0.92rem;
}

/* Large text: the card is one strip, and what it assumes is left to the workings. */
@container window (width < 56rem) or (height < 35rem) {
  .heading,
  .footing p {
    display: none;
  }

  .shown.shown {
    font-size: 0.8rem;
  }
}

@container window (height < 26rem) {
  .goal {
    display: none;
  }

  .brief {
    font-size: 0.75rem;
  }

  /* An expedition's four counts have to share one line, above the monster. */
  main :deep(header .pill) {
    padding-inline: 0.4rem;
    font-size: var(--text-small);
  }
}
</style>
