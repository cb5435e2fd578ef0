<script setup lang="ts">
import type { DuelEvent } from '@game/duel/events'
import {
  activeOf,
  SEATS,
  type Outcome,
  type Pair,
  type Position,
  type Seat,
} from '@game/duel/position'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { formatChange, t } from '@shared/translator'
import { cacheBitmap, type Art } from '@renderer/art/bitmap-cache'
import type { Form } from '@renderer/art/creatures/portrait'
import { duelPropArt, portraitArt } from '@renderer/art/gallery'
import { beatStyle } from '@renderer/ui/motion/playback'
import { isAbout, twistsIn, type Beat } from './beats'
import { CONFETTI, flourishesOf, MARK, SPRITES } from './flourishes'
import RingMonster, { MONSTER_WIDTH, widthOf } from './RingMonster.vue'
import RingPieces from './RingPieces.vue'
import { actionTerm } from './terms'
import { twistName } from './twist-words'
import TwistIcon from './TwistIcon.vue'

const CHEER_MS = 1400
const FACES = ['cross', 'surprised', 'blink', 'happy', 'sad'] as const

const { position, beat, outcome, forms } = defineProps<{
  position: Position
  beat?: Beat
  outcome: Outcome | null
  /** By seat and slot. */
  forms?: Pair<readonly Form[]>
}>()

/** Tells one beat's pictures from the last's, so that each starts its flight afresh. */
const count = ref(0)
watch(
  () => beat,
  () => count.value++,
)

const isShaking = computed(() => beat?.move?.lands && ['quake', 'slam'].includes(beat.move.action))
const call = computed(() => {
  if (!beat?.move) return undefined
  const { seat, action } = beat.move
  return { seat, ...actionTerm(action, activeOf(position.sides[seat]).card) }
})

const twistsOf = (seat: Seat) =>
  new Set(
    beat?.events.flatMap(twistsIn).flatMap((acting) => (acting.seat === seat ? acting.twist : [])),
  )

function poseOf(seat: Seat, slot: number) {
  if (outcome === seat) return 'cheer'
  return beat?.poses.findLast((pose) => pose.seat === seat && pose.slot === slot)?.pose
}

function figureOf(event: DuelEvent): string | undefined {
  if (event.type === 'hit' || event.type === 'hurt') return formatChange(-event.amount)
  if (event.type === 'heal') return formatChange(event.amount)
  return event.type === 'cancel' && event.cause !== 'faint' ? t('duel.events.foiled') : undefined
}

const figuresOf = (seat: Seat, slot: number): DuelEvent[] =>
  beat?.events.filter((event) => isAbout(event, seat, slot) && figureOf(event)) ?? []

// A face or a flame is on show for a few frames, so each is drawn while the player thinks. Those
// who wait come last, as a swap shows their faces in the same round.
const { width: monsterWidth } = useElementSize(useTemplateRef('gauge'))
watch([monsterWidth, () => position.round], () => {
  const prepare = (art: Art, width: number): void =>
    void cacheBitmap(art, Math.round((monsterWidth.value * width) / MONSTER_WIDTH))
  const prepareFaces = (isActive: boolean): void => {
    for (const seat of SEATS) {
      const { team, active } = position.sides[seat]
      for (const [slot, { card, health }] of team.entries()) {
        if (health === 0 || (slot === active) !== isActive) continue
        for (const mood of FACES)
          prepare(portraitArt(card, forms?.[seat][slot], mood), widthOf(card))
        for (const prop of ['shield', 'bramble'] as const) prepare(duelPropArt(prop), widthOf(card))
      }
    }
  }
  prepareFaces(true)
  for (const [art, width] of Object.values(SPRITES)) prepare(art, width)
  prepareFaces(false)
})
</script>

<!-- Whoever places it sets `--u`, its unit, and `--bench`, how far out the waiting monsters stand. -->
<template>
  <div
    class="floor"
    :class="{ shaking: isShaking }"
    :style="{ ...beatStyle(beat?.milliseconds ?? CHEER_MS), '--mark': MARK }"
    aria-hidden="true"
  >
    <div ref="gauge" class="gauge" :style="{ '--width': MONSTER_WIDTH }" />
    <template v-for="seat in SEATS" :key="seat">
      <RingMonster
        v-for="(_, slot) in position.sides[seat].team"
        :key="slot"
        :seat="seat"
        :side="position.sides[seat]"
        :place="slot"
        :pose="poseOf(seat, slot)"
        :shield="beat?.shields[seat]"
        :form="forms?.[seat][slot]"
      >
        <p
          v-for="(event, index) in figuresOf(seat, slot)"
          :key="`${count} ${index}`"
          class="figure"
          :class="event.type"
          :style="{ '--row': index }"
        >
          {{ figureOf(event) }}
        </p>
      </RingMonster>
    </template>
    <template v-if="beat">
      <RingPieces
        v-for="{ seat, pieces } in flourishesOf(beat)"
        :key="`${count} ${seat}`"
        :seat="seat"
        :pieces="pieces"
      />
    </template>
    <p v-if="call" :key="call.seat" class="call" :class="`seat-${call.seat}`">
      <component :is="call.icon" />{{ call.name }}
    </p>
    <div v-for="seat in SEATS" :key="seat" class="twists" :class="`seat-${seat}`">
      <p v-for="twist in twistsOf(seat)" :key="`${count} ${twist}`">
        <TwistIcon :id="twist" class="medallion" />{{ twistName(twist) }}
      </p>
    </div>
    <RingPieces v-if="outcome === 0 || outcome === 1" :seat="outcome" :pieces="CONFETTI" />
  </div>
</template>

<style scoped>
.floor {
  position: absolute;
  bottom: 0;
  left: 50%;
  isolation: isolate;
}

.gauge {
  position: absolute;
  width: calc(var(--width) * var(--u));
}

.shaking {
  animation: shake calc(var(--beat) * 0.6) linear;
}

.figure {
  position: absolute;
  inset: auto -20% calc(78% - var(--row) * 28%);
  color: #ffffff;
  font: 700 calc(120 * var(--u)) / 1 var(--font-display);
  text-align: center;
  -webkit-text-stroke: 0.18em var(--ink);
  paint-order: stroke;
  animation: spring var(--beat) ease-out;
}

.figure.heal {
  color: var(--leaf);
}

.figure.cancel {
  color: var(--sun);
  font-size: calc(70 * var(--u));
}

@keyframes spring {
  from {
    transform: translateY(60%) scale(0.4);
  }
  25% {
    transform: translateY(-10%) scale(1.2);
  }
  45% {
    transform: none;
  }
}

.call {
  position: absolute;
  z-index: 5;
  bottom: calc(380 * var(--u));
  left: calc(var(--towards) * 50 * var(--u));
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.1em 0.6em 0.2em;
  border: var(--line) solid var(--outline);
  border-radius: var(--round);
  background: var(--team);
  color: var(--ink);
  font: 600 max(1rem, 42 * var(--u)) var(--font-display);
  white-space: nowrap;
  translate: -50%;
  rotate: calc(var(--towards) * 4deg);
  animation: pop-in calc(200ms * var(--tempo)) var(--bounce);
}

.twists {
  position: absolute;
  z-index: 7;
  bottom: calc(-50 * var(--u));
  left: calc(var(--towards) * var(--mark) * var(--u));
  display: grid;
  justify-items: center;
  gap: 0.1rem;
  translate: -50%;
}

.twists p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding-right: 0.7em;
  border-radius: var(--round);
  background: var(--ink);
  color: var(--cream);
  font: 600 max(0.8rem, 30 * var(--u)) var(--font-display);
  white-space: nowrap;
  animation: pop-in calc(240ms * var(--tempo)) var(--bounce);
}

.medallion {
  flex: none;
  width: calc(64 * var(--u));
}

@keyframes shake {
  15%,
  55% {
    transform: translate(calc(-9 * var(--u)), calc(12 * var(--u)));
  }
  35%,
  75% {
    transform: translate(calc(7 * var(--u)), calc(-8 * var(--u)));
  }
}
</style>
