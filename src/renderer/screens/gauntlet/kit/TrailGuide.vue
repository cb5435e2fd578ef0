<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import ArtImage from '@renderer/art/ArtImage.vue'
import { landmarkArt } from '@renderer/art/trail/gallery'
import { sound } from '@renderer/audio/sound'
import TwistRow from '@renderer/components/duel/TwistRow.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import { focusFirst } from '@renderer/input/focus'
import { duellistAt } from '../people'
import { gistOf, onwardText, placeText, stopName } from '../words'
import { layOut, type Spot } from './map-layout'
import MemberCard from './MemberCard.vue'
import TrailMap from './TrailMap.vue'

const { run } = defineProps<{ run: RunView }>()
defineSlots<{
  /** What can be done about the stop that is shown. */
  action?(shown: { spot: Spot; isPressed: boolean }): unknown
  /** Beside the stop's details. */
  default?(): unknown
}>()

const details = useTemplateRef('details')
const pointed = shallowRef<Spot>()
const { spots } = layOut(run)
const chosen = shallowRef(
  spots.find(({ stop }) => stop.status === 'open') ??
    spots.findLast(({ leg, stop }) => run.path[leg] === stop.lane) ??
    spots[0],
)
/** Pointing and focus only look, so that nobody is sent to a stop that they did not press. */
const pressed = shallowRef<Spot>()
const shown = computed(() => pointed.value ?? chosen.value)
const duellist = computed(
  () => shown.value && duellistAt(run.seed, shown.value.leg, shown.value.stop),
)

function look(spot: Spot): void {
  chosen.value = spot
  if (spot !== pressed.value) pressed.value = undefined
  pointed.value = undefined
}

/** Directions would pass other stops on their way down, so a press is the way to the details. */
async function press(spot: Spot): Promise<void> {
  look(spot)
  pressed.value = spot
  sound.play('toggle')
  await nextTick()
  if (!details.value) return
  focusFirst(details.value)
  if (!details.value.contains(document.activeElement)) details.value.focus()
}
</script>

<!-- The whole map, over an account of one of its stops. -->
<template>
  <div class="guide">
    <TrailMap :run="run" :shown="shown" @point="pointed = $event" @look="look" @press="press" />
    <div class="under">
      <section
        v-if="shown"
        ref="details"
        class="panel scrolls details"
        tabindex="-1"
        :aria-label="stopName(shown.stop)"
      >
        <div class="heading">
          <div class="face">
            <CharacterPortrait v-if="duellist" :who="duellist" expression="sly" framing="face" />
            <ArtImage v-else :art="landmarkArt(shown.stop.kind)" />
          </div>
          <div class="name">
            <h2>{{ stopName(shown.stop) }}</h2>
            <p class="note">{{ placeText(shown.leg, shown.stop) }}</p>
          </div>
          <slot name="action" :spot="shown" :is-pressed="shown === pressed" />
          <TwistRow v-if="'opponent' in shown.stop" :twists="shown.stop.opponent.twists" />
        </div>
        <ul v-if="'opponent' in shown.stop" class="team">
          <li v-for="(card, place) in shown.stop.opponent.team" :key="place">
            <MemberCard :card="card" />
          </li>
        </ul>
        <p :class="'opponent' in shown.stop ? 'note' : 'gist'">{{ gistOf(shown.stop) }}</p>
        <div class="row spread">
          <p class="note onward">{{ onwardText(run.legs, shown.leg, shown.stop) }}</p>
          <div v-if="'prize' in shown.stop && shown.stop.prize.charms.length > 0" class="row prize">
            <p class="note">{{ t('gauntlet.map.onOffer') }}</p>
            <TwistRow :twists="shown.stop.prize.charms" />
          </div>
        </div>
      </section>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.guide {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--gap);
  min-height: 0;
  container-type: size;
}

/* It leaves the details their room, whatever the window's shape. */
.guide > .map {
  width: min(100cqw, (100cqh - var(--room, 12rem)) * 1600 / 560);
  margin-inline: auto;
}

.under {
  display: flex;
  flex: 1;
  gap: var(--gap);
  min-height: 0;
}

.panel.details {
  --medallion: calc(1.6 * var(--unscaled));

  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-between;
  gap: 0.2rem;
  padding: var(--gap-small) var(--gap) calc(var(--gap) * 0.8);
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1rem var(--gap-small);
}

.face {
  width: calc(2.5 * var(--unscaled));
  overflow: clip;
  border: var(--line) solid var(--outline);
  border-radius: 50%;
  background: var(--sky);
}

.name {
  margin-right: var(--gap);
}

.name p {
  line-height: 1;
}

.heading > :slotted(*) {
  order: 1;
  margin-left: auto;
}

.team {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--gap-small);
}

.prize {
  gap: var(--gap-small);
  font-size: 0.9rem;
}

.onward {
  flex: 1 1 14rem;
  line-height: 1.15;
}

.gist {
  font: 500 var(--text-large) var(--font-display);
}

@container style(--large-text: true) {
  .guide > .map {
    --room: 46cqh;
  }

  .gist {
    font-size: 1rem;
  }
}
</style>
