<script setup lang="ts">
import type { Duel } from '@game/duel/duel'
import type { Choice } from '@game/duel/forecast'
import { NUMBERS, type Move } from '@game/duel/moves'
import {
  activeOf,
  isStanding,
  SEATS,
  type Outcome,
  type Pair,
  type Seat,
} from '@game/duel/position'
import { BookOpen, ScrollText } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { CHOICES } from '@shared/commands'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { useSettings } from '@renderer/app/stores/settings'
import type { Form } from '@renderer/art/creatures/portrait'
import type { Character } from '@renderer/art/people/character'
import type { Scene } from '@renderer/art/scenery/backdrop'
import { sound, type Tune } from '@renderer/audio/sound'
import { useCommands } from '@renderer/input/commands'
import { usePadTurns } from '@renderer/input/gamepad'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '../GameScreen.vue'
import { prepareBackdrop } from '../stage/backdrop-art'
import { twistsIn } from './beats'
import DuelGlossary from './DuelGlossary.vue'
import DuellistFace from './DuellistFace.vue'
import DuelLog from './DuelLog.vue'
import DuelRing from './DuelRing.vue'
import IntentBubble from './IntentBubble.vue'
import MoveButton from './MoveButton.vue'
import { choiceText, eventsText, isDusk, meaningText, moveName, outcomeText } from './narration'
import SidePlate from './SidePlate.vue'
import { ruleTerm } from './terms'
import TermTip from './TermTip.vue'
import { useDuel } from './use-duel'

/** How many rounds ahead dusk is counted down. */
const DUSK_WARNING = 3

const { duel, play, introduction, scene, music, recorded } = defineProps<{
  /** It may only grow by `play`. For another duel, give the board another key. */
  duel: Duel
  /** Saves a move, and resolves once `duel` has it or it has been refused. */
  play: (move: Move) => Promise<unknown>
  title: string
  /** Spoken before the first position. */
  introduction?: string
  back?: string
  /** In place of the ring, which turns to dusk. */
  scene?: Scene
  /** In place of the duel's own, which rises near the end. */
  music?: Tune
  /** By seat and slot. */
  forms?: Pair<readonly Form[]>
  /** Whoever leads each side, where that is somebody. */
  duellists?: Pair<Character | undefined>
  /** In a replay, the one move that can be played, or null after the last. */
  recorded?: Move | null
}>()

const messages = useMessages()
const settings = useSettings()
const { view, beat, chosen, choose, sayPosition } = useDuel(
  () => duel,
  (move) => play(move),
  introduction,
)
const dialog = ref<'log' | 'glossary'>()
/** Buttons, by their places in the row. */
const focused = ref<number>()
const hovered = ref<number>()

const position = computed(() => beat.value?.position ?? view.value.position)
const isOver = computed(() => view.value.outcome !== null)
const round = computed(() => position.value.round - Number(isOver.value))
const untilDusk = computed(() => NUMBERS.duskRound - round.value)
const replayed = computed(() => view.value.choices.find(({ move }) => move === recorded))
const weighed = computed(() =>
  beat.value
    ? undefined
    : (view.value.choices[hovered.value ?? focused.value ?? -1] ?? replayed.value),
)
const acting = computed(() => beat.value?.events.flatMap(twistsIn) ?? [])
const actingFor = (seat: Seat) =>
  acting.value.flatMap((each) => (each.seat === seat ? each.twist : []))
const isNearTheEnd = computed(
  () =>
    isDusk(position.value) ||
    position.value.sides.some(({ team }) => team.length > 1 && team.filter(isStanding).length < 2),
)
const lastRound = computed(() => view.value.rounds.at(-1))

function press(choice: Choice): void {
  if (recorded === null) return messages.toast(t('duel.replay.conceded'))
  if (replayed.value && choice !== replayed.value)
    return messages.toast(t('duel.replay.played', { move: moveName(replayed.value) }))
  if (choice.refusal) {
    sound.play('refuse')
    return messages.toast(choiceText(position.value, choice), 'problem')
  }
  messages.dismissProblems()
  void choose(choice.move)
}

/** A replay may be of somebody else's duel. */
function verdict(outcome: Outcome): string {
  if (recorded === undefined || outcome === 'draw' || !duel.computer)
    return outcomeText(position.value, outcome)
  return t(outcome === 0 ? 'duel.replay.won' : 'duel.replay.lost')
}

function focus(place: number): void {
  focused.value = place
  hovered.value = undefined
}

useCommands({ choice0: sayPosition, paddleUp: sayPosition })
usePadTurns(() => (duel.computer || isOver.value || chosen.value ? null : view.value.seat))
watch(
  untilDusk,
  (rounds) => rounds === 1 && !scene && void prepareBackdrop('dusk', settings.daylight),
)
</script>

<template>
  <GameScreen
    class="duel"
    :scene="scene ?? (untilDusk > 0 ? 'ring' : 'dusk')"
    :music="music ?? (isNearTheEnd && !isOver ? 'last-stand' : 'duel')"
    :title="title"
    :back="back"
  >
    <template #tools>
      <slot name="tools" />
      <TermTip
        class="pill round"
        :label="t('duel.board.round', { round })"
        :meaning="t('duel.board.explained', { ...ruleTerm('dusk') })"
      >
        <component :is="ruleTerm('dusk').icon" v-if="untilDusk <= DUSK_WARNING" />
        <span class="long">
          {{
            untilDusk > 0 && untilDusk <= DUSK_WARNING
              ? t('duel.board.duskIn', { count: untilDusk })
              : t('duel.board.round', { round })
          }}
        </span>
        <span class="brief">{{ round }}</span>
      </TermTip>
      <GameButton
        :icon="ScrollText"
        :label="t('duel.board.log')"
        command="pause"
        @click="dialog = 'log'"
      />
      <GameButton :icon="BookOpen" :label="t('duel.board.glossary')" @click="dialog = 'glossary'" />
    </template>

    <div class="board">
      <div class="scene">
        <SidePlate
          v-for="seat in SEATS"
          :key="seat"
          :position="position"
          :seat="seat"
          :preview="weighed?.forecast?.position"
          :acting="actingFor(seat)"
          :forms="forms?.[seat]"
        >
          <DuellistFace
            v-if="duellists?.[seat]"
            :who="duellists[seat]"
            :seat="seat"
            :beat="beat"
            :outcome="view.outcome"
          />
        </SidePlate>
        <div class="shown" :class="{ above: activeOf(position.sides[1]).card.isGiant }">
          <IntentBubble
            v-if="view.intent && !beat"
            :key="view.turn"
            :position="position"
            :intent="view.intent"
          />
        </div>
        <div class="ring">
          <DuelRing :position="position" :beat="beat" :outcome="view.outcome" :forms="forms" />
        </div>
      </div>

      <div class="desk">
        <div v-if="!isOver" class="aside"><slot name="aside" :view="view" :choose="choose" /></div>
        <div v-if="view.outcome !== null" class="panel row spread ending">
          <div tabindex="0" role="group" aria-labelledby="duel-outcome" data-autofocus>
            <h2 id="duel-outcome">{{ verdict(view.outcome) }}</h2>
            <p>{{ t('duel.result.rounds', { count: view.rounds.length }) }}</p>
          </div>
          <div class="row end"><slot name="ending" :view="view" /></div>
        </div>
        <section
          v-else
          class="panel tray"
          :class="[{ playing: beat }, position.takeTurns && `turn seat-${view.seat}`]"
          :aria-label="t('duel.board.moves')"
        >
          <h2 v-if="position.takeTurns && !beat" class="whose">
            {{
              t(view.intent ? 'duel.board.toAnswer' : 'duel.board.toShow', {
                number: view.seat + 1,
              })
            }}
          </h2>
          <div class="teller" aria-hidden="true">
            <template v-if="beat">
              <p class="told typed">{{ eventsText(position, beat.told) }}</p>
              <p class="note">{{ t('duel.board.skip') }}</p>
            </template>
            <template v-else-if="weighed">
              <p class="typed">{{ choiceText(position, weighed) }}</p>
              <p
                v-if="weighed.forecast || weighed.hit || weighed.refusal || weighed.newcomer"
                class="note"
              >
                {{ meaningText(position, weighed, weighed.forecast) }}
              </p>
            </template>
            <p v-else-if="lastRound" class="typed">{{ eventsText(position, lastRound.events) }}</p>
            <p v-else>{{ ruleTerm('intent').meaning }}</p>
          </div>
          <!-- A beat changes no button, so none is worded again while a round plays. -->
          <div class="moves">
            <MoveButton
              v-for="(choice, place) in view.choices"
              :key="place"
              v-memo="[choice, chosen, recorded]"
              :class="{ chosen: choice.move === chosen, recorded: !chosen && choice === replayed }"
              :position="view.position"
              :choice="choice"
              :command="CHOICES[place + 1] ?? 'choice6'"
              :aria-disabled="choice.refusal ? true : undefined"
              :data-autofocus="(place === 0 && recorded === undefined) || undefined"
              @click="press(choice)"
              @focus="focus(place)"
              @blur="focused = undefined"
              @pointermove="hovered = place"
              @pointerleave="hovered = undefined"
            />
          </div>
        </section>
      </div>
    </div>

    <DuelLog v-if="dialog === 'log'" :rounds="view.rounds" @close="dialog = undefined" />
    <DuelGlossary
      v-if="dialog === 'glossary'"
      :card="activeOf(position.sides[view.seat]).card"
      :position="position"
      @close="dialog = undefined"
    />
    <slot />
  </GameScreen>
</template>

<style scoped src="./duel-board.css"></style>
