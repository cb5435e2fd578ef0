<script setup lang="ts">
import { LEVELS, type Level } from '@game/duel/players'
import { Star, Users } from '@lucide/vue'
import { t } from '@shared/translator'
import ArtImage from '@renderer/art/ArtImage.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { rivalArt } from '../rivals'

const TONES = { greedy: 'peach', careful: 'leaf', search: 'lilac', friend: 'sky' } as const

defineProps<{
  /** Null for a friend. */
  level: Level | null
  autofocus?: boolean
}>()
const emit = defineEmits<{ click: [] }>()
</script>

<template>
  <div class="rival">
    <ArtImage class="figure" :art="rivalArt(level)" />
    <GameButton
      :tone="TONES[level ?? 'friend']"
      :data-autofocus="autofocus || undefined"
      @click="emit('click')"
      ><span class="plaque">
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
    </GameButton>
  </div>
</template>

<style scoped>
.rival {
  display: flex;
  flex-direction: column;
  align-items: center;
}

.rival > button {
  flex: 1;
  align-items: start;
  align-self: stretch;
  padding: calc(0.7 * var(--unscaled)) var(--gap-small);
}

/* The figure can be pressed too. */
.rival > button::before {
  content: '';
  position: absolute;
  inset: calc(-8 * var(--unscaled)) 15% 100%;
}

.figure {
  z-index: 1;
  width: 100%;
  max-width: calc(13 * var(--unscaled));
  margin-bottom: calc(-0.75 * var(--unscaled));
  pointer-events: none;
}

.rival:has(> button:is(:hover, :focus)) .figure {
  animation: hop calc(400ms * var(--tempo)) ease-out;
}

.plaque {
  display: grid;
  justify-items: center;
  gap: 0.15rem;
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
  font: 600 var(--text-small) / 1.3 var(--font-body);
}

@container style(--large-text: true) {
  .rival {
    flex-direction: row;
  }

  .rival > button::before {
    inset: 0 100% 0 -4.5rem;
  }

  .figure {
    width: 4.5rem;
    margin: 0;
  }
}
</style>
