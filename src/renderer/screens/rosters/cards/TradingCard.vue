<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t, typeName } from '@shared/translator'
import { typeColour } from '@renderer/art/type-colours'
import { actionTerm, ruleTerm } from '@renderer/components/duel/terms'
import RarityStars from '@renderer/components/monster/RarityStars.vue'
import { typeIcon } from '@renderer/components/monster/type-icons'
import type { Printable } from './deck'

const { monster, card } = defineProps<Printable & { rosterName: string }>()

const figures = computed(() => [
  { name: t('cards.strength'), value: monster.strength },
  ...(['rank', 'health', 'power'] as const).map((id) => ({ ...ruleTerm(id), value: card[id] })),
])
const moves = computed(() =>
  (['signature', 'trick'] as const).map((kind) => ({
    kind: ruleTerm(kind).name,
    ...actionTerm(card[kind], card),
  })),
)
</script>

<!-- Sized by its own width, so that it is the same on screen as on paper. The slot is its portrait. -->
<template>
  <div class="trading-card" :style="{ '--type': typeColour(monster.type) }">
    <div class="face">
      <div class="heading">
        <span class="emblem"><component :is="typeIcon(monster.type)" /></span>
        <p class="name" data-fit>
          <span dir="auto">{{ monster.name }}</span>
        </p>
        <RarityStars :rarity="monster.rarity" />
      </div>
      <div class="view">
        <slot />
        <p class="type" data-fit>
          <span dir="auto">{{ typeName(monster.type) }}</span>
        </p>
      </div>
      <div class="figures">
        <p v-for="{ name, value } in figures" :key="name" data-fit>
          <strong>{{ formatNumber(value) }}</strong><span>{{ name }}</span>
        </p>
      </div>
      <div class="words" data-fit>
        <div v-for="{ kind, name, icon, meaning } in moves" :key="kind" class="move">
          <component :is="icon" />
          <p>
            <strong>{{ name }}</strong> <span class="kind">{{ kind }}</span> {{ meaning }}
          </p>
        </div>
        <p v-if="monster.description" class="story" dir="auto">{{ monster.description }}</p>
      </div>
      <div class="foot">
        <p data-fit>
          <span dir="auto">{{
            parent ? t('cards.evolvesFrom', { name: parent }) : rosterName
          }}</span>
        </p>
        <span>{{ t('cards.number', { number, count: outOf }) }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.trading-card {
  --edge: 0.65cqw solid var(--ink);
  --outline: var(--ink);
  --text-soft: var(--ink);
  --pale: color-mix(in srgb, var(--type) 35%, var(--cream));

  position: relative;
  aspect-ratio: 63 / 88;
  color: var(--ink);
  container-type: size;
}

/* A little inside the cut, so that scissors may wander. */
.face {
  position: absolute;
  inset: 1.6cqw;
  display: flex;
  flex-direction: column;
  gap: 1.6cqw;
  padding: 2.2cqw 3.2cqw 1.4cqw;
  border: 0.9cqw solid var(--ink);
  border-radius: 6cqw;
  background: var(--type);
  font: 600 4cqw/1.2 var(--font-display);
}

[data-fit] {
  min-width: 0;
  overflow: hidden;
}

.heading {
  display: flex;
  align-items: center;
  gap: 1.8cqw;
}

.emblem {
  display: grid;
  padding: 1.3cqw;
  border: var(--edge);
  border-radius: 50%;
  background: var(--cream);
  font-size: 4.6cqw;
}

.name {
  display: grid;
  flex: 1;
  align-content: safe center;
  justify-items: start;
  height: 11cqw;
  font-size: calc(7.6cqw * var(--fit, 1));
  overflow-wrap: anywhere;
}

.heading > .stars {
  font-size: 3.3cqw;
}

.view {
  position: relative;
  flex: 1;
  overflow: clip;
  border: var(--edge);
  border-radius: 4cqw;
  background: var(--pale);
}

.view::before,
.view::after {
  position: absolute;
  border-radius: 50%;
  content: '';
}

.view::before {
  top: 5%;
  left: 50%;
  height: 88%;
  aspect-ratio: 1;
  background: color-mix(in srgb, var(--pale) 30%, white);
  translate: -50%;
}

.view::after {
  inset: 80% -15% -30%;
  background: color-mix(in srgb, var(--type) 75%, var(--cream));
}

.view > :slotted(canvas) {
  position: absolute;
  z-index: 1;
  left: 50%;
  width: auto;
  height: 100%;
  aspect-ratio: 1;
  translate: -50%;
}

.type {
  position: absolute;
  z-index: 2;
  top: 0;
  left: 0;
  max-width: 34cqw;
  max-height: 10cqw;
  padding: 0.5cqw 2.2cqw;
  border-right: var(--edge);
  border-bottom: var(--edge);
  border-radius: 0 0 3cqw;
  background: var(--cream);
  font-size: calc(3.8cqw * var(--fit, 1));
  overflow-wrap: anywhere;
}

.figures {
  display: grid;
  grid-template-columns: 1.35fr repeat(3, 1fr);
  gap: 1.2cqw;
}

.figures > p {
  display: grid;
  align-content: safe center;
  height: 11.6cqw;
  border: var(--edge);
  border-radius: 3cqw;
  background: var(--cream);
  font-size: calc(3.1cqw * var(--fit, 1));
  line-height: 1.1;
  text-align: center;
  white-space: nowrap;
}

.figures strong {
  padding: 0 1cqw;
  font-size: 1.75em;
  font-weight: 600;
}

.words {
  max-height: 52cqw;
  padding: 1.6cqw 2.2cqw;
  border: var(--edge);
  border-radius: 3cqw;
  background: var(--cream);
  font: 600 calc(3.3cqw * var(--fit, 1)) / 1.22 var(--font-body);
}

.words > * + * {
  margin-top: 1.1cqw;
}

.move {
  display: flex;
  align-items: center;
  gap: 1.8cqw;
}

.move > svg {
  font-size: 4.4cqw;
}

.move strong {
  font: 600 1.25em/1 var(--font-display);
}

.kind {
  padding: 0 0.45em;
  border-radius: 1em;
  background: var(--pale);
  font-size: 0.9em;
}

.story {
  padding-top: 1.1cqw;
  border-top: 0.3cqw dashed var(--ink);
  overflow-wrap: anywhere;
}

.foot {
  display: flex;
  align-items: center;
  gap: 3cqw;
  margin-top: -0.8cqw;
  padding: 0 1.5cqw;
  font-size: 3.1cqw;
  white-space: nowrap;
}

.foot > p {
  flex: 1;
  font-size: calc(3.1cqw * var(--fit, 1));
}
</style>
