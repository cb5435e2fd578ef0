<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt, LEAF } from '@renderer/art/gallery'
import { t } from '@shared/translator'

const words = t('common.product').split(' ')

/** Letters stand on a gentle hill. */
function standOf(place: number, length: number): Record<string, string> {
  const fromMiddle = place - (length - 1) / 2
  return { rotate: `${fromMiddle * 3}deg`, translate: `0 ${fromMiddle ** 2 * 0.016}em` }
}
</script>

<template>
  <div class="lettering" aria-hidden="true">
    <div v-for="word in words" :key="word" class="word">
      <span
        v-for="(letter, place) in word"
        :key="place"
        class="letter"
        :data-letter="letter"
        :style="standOf(place, word.length)"
      />
    </div>
    <ArtImage class="leaf" :art="LEAF" />
    <ArtImage class="capsule" :art="capsuleArt('closed')" />
    <p class="tagline">{{ t('title.tagline') }}</p>
  </div>
</template>

<style scoped>
.lettering {
  position: relative;
  display: grid;
  place-self: start center;
  justify-items: center;
  font: 700 6.2rem/0.88 var(--font-display);
}

.word {
  --top: #e4ff9a;
  --bottom: #5cc455;

  display: flex;
}

.word + .word {
  --top: #fff6b8;
  --bottom: #ffb52e;
}

.letter {
  display: grid;
  margin: 0 0.012em;
}

.letter::before,
.letter::after {
  content: attr(data-letter);
  grid-area: 1 / 1;
  padding-bottom: 0.2em;
  margin-bottom: -0.2em;
}

.letter::before {
  color: var(--ink);
  text-shadow: 0 0.1em var(--ink);
  -webkit-text-stroke: 0.13em var(--ink);
}

.letter::after {
  background: linear-gradient(var(--top) 30%, var(--bottom) 75%) text;
  color: transparent;
}

.leaf,
.capsule {
  position: absolute;
}

.leaf {
  top: 0.02em;
  left: -0.42em;
  width: 0.55em;
  rotate: -70deg;
}

.capsule {
  top: 1.1em;
  right: -0.62em;
  width: 0.8em;
  rotate: 16deg;
}

.tagline {
  margin-top: 1.2rem;
  padding: 0.25rem 1.2rem 0.3rem;
  border: var(--line) solid var(--ink);
  border-radius: var(--round);
  background: var(--cream);
  color: var(--ink);
  font: 600 1.1rem var(--font-display);
}

@container style(--large-text: true) {
  .tagline {
    max-width: 36cqw;
    margin-top: var(--gap-large);
    padding-inline: var(--gap);
    border-radius: var(--radius-large);
    font-size: 0.85rem;
    text-align: center;
  }
}
</style>
