<script setup lang="ts">
import type { HabitatId } from '@game/adventure/ids'
import { ref, useId } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { useAdventure, useWorld } from '../play'
import { useErrands } from './errands'
import { ruleName, ruleText } from './habitat-words'
import HabitatPicture from './HabitatPicture.vue'
import RuleIcon from './RuleIcon.vue'

const SHADOWS = 3
const MOST_TYPES = 4

const { first } = defineProps<{ first: HabitatId }>()
const emit = defineEmits<{ close: [] }>()

const game = useAdventure().value
const world = useWorld()
const { travel } = useErrands()
const group = useId()
const chosen = ref(first)

const ways = game.habitats
  .filter(({ id }) => game.waysOn.includes(id))
  .map((habitat) => {
    const { types = [], residents = [] } = world.habitats.find(({ id }) => id === habitat.id) ?? {}
    const step = Math.ceil(residents.length / SHADOWS)
    const shadows = residents.filter((each, place) => place % step === 0 && each !== world.finale)
    return { ...habitat, types: types.slice(0, MOST_TYPES), shadows }
  })

async function setOut(): Promise<void> {
  if (await travel(chosen.value)) emit('close')
}
</script>

<template>
  <GameDialog
    :title="t('adventure.ways.title')"
    :close-label="t('adventure.ways.later')"
    wide
    @close="emit('close')"
  >
    <p class="note">{{ t('adventure.ways.note') }}</p>
    <div class="scrolls ways" role="radiogroup" :aria-label="t('adventure.ways.title')">
      <label v-for="{ id, types, shadows, species, rule } in ways" :key="id" class="choice">
        <input
          v-model="chosen"
          type="radio"
          :name="group"
          :value="id"
          :data-autofocus="id === first || undefined"
          @change="sound.play('toggle')"
        />
        <HabitatPicture :place="id">
          <ArtImage
            v-for="shadow in shadows"
            :key="shadow.name"
            class="shadow"
            :art="portraitArt(shadow, 'silhouette')"
          />
        </HabitatPicture>
        <strong>{{ t(`adventure.places.${id}`) }}</strong>
        <span class="row centred types">
          <TypeBadge v-for="type in types" :key="type" :type="type" />
        </span>
        <span>{{ t('adventure.ways.species', { count: species }) }}</span>
        <span class="well rule">
          <b><RuleIcon :rule="rule" />{{ ruleName(rule) }}</b>
          {{ ruleText(rule) }}
        </span>
      </label>
    </div>
    <template #actions>
      <GameButton tone="leaf" :effect="null" destructive @click="setOut">
        {{ t(`habitats.${chosen}.setOut`) }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.ways {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 19rem);
  grid-auto-flow: column;
  justify-content: center;
  gap: var(--gap);
}

.choice {
  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
  padding: var(--gap-small);
  border: var(--line) solid var(--edge);
  border-radius: var(--radius);
  background: var(--paper-raised);
  font-size: 0.8rem;
  text-align: center;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.shadow {
  width: 30%;
}

strong {
  font: 600 var(--text-large) var(--font-display);
}

.types {
  gap: 0.2rem;
}

.rule {
  flex: 1;
  padding: var(--gap-small);
  border-radius: var(--radius-small);
  color: var(--text);
  text-align: start;
}

b {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  margin-bottom: 0.2rem;
  font: 600 0.95rem/1.1 var(--font-display);
}

@container style(--large-text: true) {
  .ways {
    grid-auto-flow: row;
    grid-template-columns: minmax(0, 1fr);
  }

  .choice {
    display: grid;
    grid-template-columns: calc(14 * var(--unscaled)) auto minmax(0, 1fr);
    align-items: center;
    text-align: start;
  }

  .postcard {
    grid-row: span 3;
  }

  .types,
  .rule {
    grid-column: 2 / -1;
    justify-content: start;
  }

  .types {
    order: 1;
  }

  .rule {
    order: 2;
  }
}

@container style(--largest-text: true) {
  /* A smaller picture, so that the longest rule still fits the pane. */
  .choice {
    grid-template-columns: calc(7 * var(--unscaled)) auto minmax(0, 1fr);
  }

  .postcard {
    grid-row: span 2;
  }

  .rule {
    grid-column: 1 / -1;
  }
}
</style>
