<script setup lang="ts">
import { LEVELS, type Level } from '@game/duel/players'
import { Star, Users } from '@lucide/vue'
import { t } from '@shared/translator'
import ArtImage from '@renderer/art/ArtImage.vue'
import { sound } from '@renderer/audio/sound'
import { rivalArt } from '../rivals'

/** Null for a friend. */
defineProps<{ level: Level | null }>()
</script>

<template>
  <button class="card-button rival" :class="level ?? 'friend'" @click="sound.play('select')">
    <ArtImage class="figure" :art="rivalArt(level)" />
    <span class="plaque">
      <strong>{{ level ? t(`duelSetup.levels.${level}`) : t('duelSetup.friend') }}</strong>
      <span class="stars" aria-hidden="true">
        <template v-if="level">
          <Star
            v-for="(each, at) in LEVELS"
            :key="each"
            :class="{ lit: at <= LEVELS.indexOf(level) }"
          />
        </template>
        <Users v-else />
      </span>
      <span class="blurb">{{ t(`duelSetup.rivals.${level ?? 'friend'}`) }}</span>
    </span>
  </button>
</template>

<style scoped>
.rival {
  display: flex;
  flex-direction: column;
  align-items: center;
  outline: none;
  box-shadow: none;
}

.figure {
  position: relative;
  width: 100%;
  max-width: calc(13 * var(--unscaled));
  margin-bottom: calc(-0.75 * var(--unscaled));
  pointer-events: none;
}

.rival:is(:hover, :focus) .figure {
  animation: hop calc(400ms * var(--tempo)) ease-out;
}

.plaque {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  align-self: stretch;
  gap: 0.15rem;
  padding: calc(0.7 * var(--unscaled)) var(--gap-small);
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--fill);
  box-shadow:
    inset 0 0.16rem #ffffff59,
    inset 0 -0.22rem #33284a24,
    0 0.26rem var(--outline),
    var(--ring, 0 0 transparent);
  color: var(--ink);
}

.rival:focus .plaque {
  --ring: 0 0 0 0.42rem var(--focus-halo);

  outline: 0.2rem solid var(--focus);
  outline-offset: 0.12rem;
}

.greedy {
  --fill: var(--peach);
}

.careful {
  --fill: var(--leaf);
}

.search {
  --fill: var(--lilac);
}

.friend {
  --fill: var(--sky);
}

strong {
  font: 600 1.1rem/1.15 var(--font-display);
}

.stars {
  display: flex;
}

.lit {
  fill: var(--sun);
}

.blurb {
  font-size: var(--text-small);
}

@container style(--large-text: true) {
  .rival {
    flex-direction: row;
  }

  .figure {
    width: 4.5rem;
    margin: 0;
  }
}
</style>
