<script lang="ts">
/** In the ring's units. */
export const MONSTER_WIDTH = 360
const GIANT_WIDTH = 480

export const widthOf = ({ isGiant }: Card): number => (isGiant ? GIANT_WIDTH : MONSTER_WIDTH)
</script>

<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import type { Action, Status } from '@game/duel/moves'
import type { Seat, Side } from '@game/duel/position'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Form, Mood } from '@renderer/art/creatures/portrait'
import { duelPropArt } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import type { Pose } from './beats'
import { SPRITES, type Sprite } from './flourishes'
import { statusesOf } from './narration'

const MOODS: Readonly<Record<Pose | 'cheer', Mood>> = {
  lunge: 'cross',
  leap: 'cross',
  return: 'cross',
  charge: 'cross',
  cast: 'cross',
  stomp: 'cross',
  brace: 'cross',
  block: 'cross',
  flinch: 'surprised',
  wince: 'surprised',
  droop: 'sad',
  faint: 'blink',
  hop: 'happy',
  cheer: 'happy',
}

const MARKS: Readonly<Record<Status, Sprite>> = {
  burn: 'flame',
  soak: 'drop',
  snare: 'vine',
  rally: 'chevrons',
  poise: 'sparkle',
}

const { side, place, pose } = defineProps<{
  seat: Seat
  side: Side
  /** In its team. */
  place: number
  pose?: Pose | 'cheer'
  shield?: Action
  form?: Form
}>()

const fighter = computed(() => side.team[place])
const width = computed(() => (fighter.value ? widthOf(fighter.value.card) : MONSTER_WIDTH))
const isActive = computed(() => place === side.active)
/** It stays on its feet while it reels from the blow. */
const isDown = computed(() => fighter.value?.health === 0 && (!pose || pose === 'faint'))
const spot = computed(() => {
  if (isActive.value) return 'active'
  return place - Number(place > side.active) === 0 ? 'far' : 'near'
})
const mood = computed(() => (pose ? MOODS[pose] : isDown.value ? 'blink' : 'idle'))
</script>

<template>
  <div
    v-if="fighter"
    class="monster"
    :class="[
      spot,
      `seat-${seat}`,
      { acting: pose && MOODS[pose] === 'cross', giant: fighter.card.isGiant },
    ]"
    :style="{ '--width': width }"
  >
    <div class="facing">
      <div class="body" :class="[pose, { down: isDown }]">
        <LivePortrait :monster="fighter.card" :form="form" :mood="mood" />
      </div>
      <template v-if="isActive">
        <template v-for="status in statusesOf(side)" :key="status">
          <div
            v-for="copy in status === 'snare' ? 1 : 2"
            :key="copy"
            class="mark"
            :class="[status, { second: copy === 2 }]"
            :style="{ '--width': SPRITES[MARKS[status]][1] }"
          >
            <ArtImage :art="SPRITES[MARKS[status]][0]" />
          </div>
        </template>
        <div v-if="shield" class="shield">
          <ArtImage :art="duelPropArt(shield === 'thorns' ? 'bramble' : 'shield')" />
        </div>
      </template>
    </div>
  </div>
  <div class="overhead" :class="[spot, `seat-${seat}`]" :style="{ '--width': width }">
    <slot />
  </div>
</template>

<style scoped src="./ring-monster.css"></style>
